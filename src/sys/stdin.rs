//! Standard input as text.

use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Stdin as UTF-8 with no byte order mark, even if Windows PowerShell wrote it as UTF-16.
pub fn decoded() -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin()))
}
