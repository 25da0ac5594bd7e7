//! What each module may import, and that no file depends on itself through others.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::structure::files;

/// Every module, with all that it may import. Each comes after all of those.
const LAYERS: [(&str, &str); 25] = [
    ("sys", ""),
    ("bundle", "sys"),
    ("fault", "sys bundle"),
    ("shell", "bundle"),
    ("cards", "sys bundle fault"),
    ("voice", "sys bundle"),
    ("screen", "sys bundle fault shell"),
    ("run", "sys bundle fault shell screen"),
    ("learner", "sys bundle fault cards screen"),
    ("store", "sys bundle fault learner"),
    ("work", "sys bundle fault shell screen learner store"),
    ("class", "sys bundle fault learner"),
    ("disk", "sys bundle fault shell screen run store"),
    ("teach", "sys bundle fault shell cards screen disk"),
    ("practice", "sys bundle fault shell cards screen run store disk"),
    ("coach", "sys bundle fault cards screen run learner"),
    ("tutor", "sys bundle fault cards voice screen run learner store work disk teach practice coach class"),
    ("authoring", "sys bundle fault cards screen run learner store teach practice tutor"),
    ("setup", "sys bundle fault screen work coach"),
    ("doctor", "sys bundle fault cards voice screen run store practice coach setup"),
    ("backup", "sys bundle fault store work practice coach authoring"),
    ("terminal", "sys fault cards voice run"),
    ("dojo", "sys bundle fault shell cards voice screen run learner teach tutor terminal"),
    ("dashboard", "sys bundle fault cards voice learner teach coach class tutor"),
    ("mcp", "sys bundle fault cards screen run learner teach coach tutor dashboard"),
];
/// It may import any other, and none may import it.
const TOP: &str = "cli";

type Path = Vec<String>;

#[derive(Default)]
struct File {
    imports: Vec<Path>,
    exports: Vec<Path>,
}

/// The paths of one `use`, with its braces multiplied out.
fn spread(tree: &str) -> Vec<String> {
    let Some(close) = tree.find('}') else {
        return tree.split(',').map(|path| path.trim().to_owned()).collect();
    };
    let open = tree[..close].rfind('{').unwrap();
    let start = tree[..open].rfind([',', '{']).map_or(0, |at| at + 1);
    let items = tree[open + 1..close].split(',').map(str::trim).filter(|item| !item.is_empty());
    let items: Vec<String> = items.map(|item| format!("{}{item}", tree[start..open].trim())).collect();
    spread(&format!("{}{}{}", &tree[..start], items.join(","), &tree[close + 1..]))
}

/// Each file that is part of the product, by its module's path.
fn modules() -> BTreeMap<Path, File> {
    let statement = Regex::new(r"(?m)^(pub )?use ([^;]*);|\b(crate(?:::\w+)+)").unwrap();
    let is_test = Regex::new(r"tests|fuzz|fixtures|catalogue|snapshots|^bin/|^(main|lib)\.rs").unwrap();
    let sources =
        files("src").into_iter().filter(|(path, _)| path.ends_with(".rs") && !is_test.is_match(path));
    let read = |(path, source): (String, String)| {
        let own: Path =
            path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(Into::into).collect();
        let (source, mut file) = (source.split("mod tests {").next().unwrap(), File::default());
        let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for found in statement.captures_iter(&code.join("\n")) {
            for written in spread(found.get(2).or(found.get(3)).unwrap().as_str()) {
                let words = written.split(' ').next().unwrap().split("::").filter(|word| *word != "self");
                let words: Path = words.map(Into::into).collect();
                let ups = words.iter().take_while(|word| *word == "super").count();
                let path = match words[0].as_str() {
                    "crate" => words[1..].to_vec(),
                    first if ups > 0 || source.contains(&format!("mod {first};")) => {
                        [&own[..own.len() - ups], &words[ups..]].concat()
                    }
                    _ => continue,
                };
                if found.get(1).is_some() { &mut file.exports } else { &mut file.imports }.push(path);
            }
        }
        (own, file)
    };
    sources.map(read).collect()
}

/// The file that defines what `path` names, through any re-export.
fn definer<'m>(modules: &'m BTreeMap<Path, File>, path: &[String]) -> &'m Path {
    let (module, file) = (1..=path.len()).rev().find_map(|end| modules.get_key_value(&path[..end])).unwrap();
    let exported =
        file.exports.iter().find(|export| export.last() == path.get(module.len()) && export[..] != *path);
    exported.map_or(module, |export| definer(modules, export))
}

#[test]
fn a_module_imports_only_what_it_may() {
    for (at, (name, allowed)) in LAYERS.iter().enumerate() {
        assert!(
            allowed.split_whitespace().all(|it| LAYERS[..at].iter().any(|(lower, _)| *lower == it)),
            "{name}"
        );
    }
    let mut wrong = BTreeSet::new();
    for (own, file) in modules().iter().filter(|(own, _)| own[0] != TOP) {
        let (_, allowed) = LAYERS.iter().find(|(name, _)| *name == own[0]).expect(&own[0]);
        let used = file.imports.iter().chain(&file.exports).map(|path| &path[0]);
        let refused = used.filter(|used| **used != own[0] && !allowed.split(' ').any(|it| it == *used));
        wrong.extend(refused.map(|used| format!("{} imports {used}", own.join("::"))));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_file_imports_itself_through_others() {
    let modules = modules();
    let uses = |own: &Path| {
        modules[own].imports.iter().map(|path| definer(&modules, path)).filter(|used| *used != own).collect()
    };
    let mut left: BTreeMap<&Path, BTreeSet<&Path>> = modules.keys().map(|own| (own, uses(own))).collect();
    // What imports nothing that is left, or is imported by nothing that is left, is in no cycle.
    while let Some(&free) =
        left.keys().find(|own| left[*own].is_empty() || left.values().all(|used| !used.contains(*own)))
    {
        left.remove(free);
        left.values_mut().for_each(|used| _ = used.remove(free));
    }
    let show = |(own, used): (&&Path, &BTreeSet<&Path>)| {
        format!("{} -> {:?}", own.join("::"), Vec::from_iter(used.iter().map(|it| it.join("::"))))
    };
    assert!(left.is_empty(), "{:#?}", Vec::from_iter(left.iter().map(show)));
}
