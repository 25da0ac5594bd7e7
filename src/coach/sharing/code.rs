//! A payload as one word: `devcoach:lesson:1:`, then raw DEFLATE in base64url.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde_json::Value;

use crate::coach::sharing::payload::VERSION;
use crate::fault::{Result, fault};

pub const MARK: &str = "devcoach:lesson:";
/// devcoach's page, which shows the code in its address.
pub const PAGE: &str = "https://ultimaphoenix.github.io/dev-coach/lesson#";
const LONGEST: usize = 64_000;
const LARGEST_INFLATED: u64 = 256 << 10;
const MOST_TRIED: usize = 100;

/// Lenient at the end, where a mail's next word may have been joined to the code.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub fn write(payload: &Value) -> String {
    let (json, mut packed) = (payload.to_string(), Vec::new());
    // Reading from memory cannot fail.
    DeflateEncoder::new(json.as_bytes(), Compression::best()).read_to_end(&mut packed).ok();
    format!("{MARK}{VERSION}:{}", BASE64.encode(packed))
}

pub fn read(code: &str) -> Result<Value> {
    let corrupt = |cause: &dyn ToString| fault!("share.corrupt", cause = cause.to_string());
    let too_large = || fault!("share.too_large", characters = LONGEST, kibibytes = LARGEST_INFLATED >> 10);
    let parts = code.strip_prefix(MARK).and_then(|rest| rest.split_once(':'));
    let parts = parts.and_then(|(version, data)| Some((version.parse::<u64>().ok()?, data)));
    let (version, data) = parts.ok_or_else(|| fault!("share.unrecognised"))?;
    if version != VERSION {
        return Err(fault!("share.version", version = version));
    }
    if data.len() > LONGEST {
        return Err(too_large());
    }
    let whole = &data.as_bytes()[..data.len() - usize::from(data.len() % 4 == 1)];
    let (packed, mut json) = (BASE64.decode(whole).map_err(|error| corrupt(&error))?, Vec::new());
    let inflated = DeflateDecoder::new(&packed[..]).take(LARGEST_INFLATED + 1).read_to_end(&mut json);
    if inflated.map_err(|error| corrupt(&error))? as u64 > LARGEST_INFLATED {
        return Err(too_large());
    }
    serde_json::from_slice(&json).map_err(|error| corrupt(&error))
}

/// The last code in `text` that `accept` takes, since a lesson's body may quote another. Mail may have wrapped it.
pub fn find<T>(text: &str, accept: impl Fn(Value) -> Result<T>) -> Result<T> {
    let is_data = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let mut first_fault = None;
    for (start, _) in text.rmatch_indices(MARK).take(MOST_TRIED) {
        let rest = &text[start..];
        let (code, after) = rest.split_at(rest.find(|c| !is_data(c) && c != ':').unwrap_or(rest.len()));
        let code = code.trim_end_matches(':');
        let lines = after.lines().skip(1).map(str::trim);
        let wrapped =
            String::from_iter(lines.take_while(|line| !line.is_empty() && line.chars().all(is_data)));
        match read(code).or_else(|_| read(&format!("{code}{wrapped}"))).and_then(&accept) {
            Ok(found) => return Ok(found),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(|| fault!("share.unrecognised")))
}
