//! The git repository, branch and commit in which a lesson was taught.

use std::path::Path;
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::builtin;
use crate::bundle::schema::coach::Stack;
use crate::run::startup_env;
use crate::sys::git::Git;

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GitContext {
    pub project: Option<String>,
    pub repository: Option<String>,
    pub branch: Option<String>,
    pub commit_hash: Option<String>,
    pub folder: Option<String>,
    pub repository_platform: Option<String>,
}

impl GitContext {
    /// A field is left empty if git fails or times out.
    pub fn of(folder: Option<&Path>) -> Self {
        let Some(folder) = folder else {
            return Self::default();
        };
        let git = Git::new(Path::new("git"), folder, startup_env(), Instant::now() + PATIENCE);
        let ask =
            |question: &[&str]| Some(git.ask(question)?.trim().to_owned()).filter(|text| !text.is_empty());
        let head = ask(&["symbolic-ref", "--quiet", "HEAD"]);
        let commit_hash = ask(&["rev-parse", "--quiet", "--verify", "HEAD"]);
        let origin = ask(&["remote", "get-url", "origin"]);
        let (repository, repository_platform) = origin.as_deref().map(remote).unzip();
        let named =
            repository.as_deref().and_then(|path| path.rsplit(['/', '\\']).find(|part| !part.is_empty()));
        let named =
            named.map(|name| name.trim_end_matches(".git").to_owned()).filter(|name| !name.is_empty());
        Self {
            project: named.or_else(|| Some(folder.file_name()?.to_string_lossy().into_owned())),
            repository,
            branch: head.map(|head| head.strip_prefix("refs/heads/").unwrap_or(&head).to_owned()),
            commit_hash,
            folder: Some(folder.to_string_lossy().into_owned()),
            repository_platform,
        }
    }

    /// These fields, and `found` for those that are missing or blank.
    pub fn or(self, found: Self) -> Self {
        let pick = |given: Option<String>, found| given.filter(|text| !text.trim().is_empty()).or(found);
        Self {
            project: pick(self.project, found.project),
            repository: pick(self.repository.as_deref().map(without_credentials), found.repository),
            branch: pick(self.branch, found.branch),
            commit_hash: pick(self.commit_hash, found.commit_hash),
            folder: pick(self.folder, found.folder),
            repository_platform: pick(self.repository_platform, found.repository_platform),
        }
    }
}

/// Git's `user.name`, as `folder` sees it.
pub fn user_name(folder: Option<&Path>) -> Option<String> {
    Git::new(Path::new("git"), folder?, startup_env(), Instant::now() + PATIENCE)
        .ask(&["config", "user.name"])
}

/// A remote's repository and platform.
fn remote(url: &str) -> (String, String) {
    let url = without_credentials(url);
    let (host, path) = match url.split_once("://") {
        Some((scheme, rest)) => {
            let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
            (host, ["http", "https"].contains(&scheme.to_lowercase().as_str()).then_some(path))
        }
        None => match url.strip_prefix("git@").and_then(|rest| rest.split_once(':')) {
            Some((host, path)) => (host, Some(path)),
            None => (url.as_str(), None),
        },
    };
    let host = host.trim_start_matches("git@").split(':').next().unwrap_or_default().to_lowercase();
    let platform = builtin::one::<Stack>().platforms.get(&host).map_or("local", String::as_str);
    let path = path.map(|path| path.trim_matches('/')).map(|path| path.strip_suffix(".git").unwrap_or(path));
    (path.filter(|path| !path.is_empty()).unwrap_or(&url).to_owned(), platform.to_owned())
}

/// A remote without its user, password and query. The conventional user `git` is no secret, and stays.
pub fn without_credentials(url: &str) -> String {
    let (scheme, rest) = match url.split_once("://") {
        Some((scheme, rest)) => (format!("{scheme}://"), rest),
        // An scp-style `user@host:path`. Anything else is a local path, where `@` is not special.
        None if url.rsplit_once('@').is_some_and(|(user, rest)| user.contains(':') || rest.contains(':')) => {
            (String::new(), url)
        }
        None => return url.to_owned(),
    };
    // A password may hold an unescaped `/`, `?` or `@`, so the last `@` is taken to end it.
    let (user, place) = match rest.rsplit_once('@') {
        Some((user, place)) if !user.contains('/') || user.contains(':') => (user, place),
        _ => ("", rest),
    };
    let place = place.split(['?', '#']).next().unwrap_or_default();
    format!("{scheme}{}{place}", if user == "git" { "git@" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_gives_its_path_and_platform_and_never_a_secret() {
        for (url, repository, platform) in [
            ("git@github.com:team/app.git", "team/app", "github"),
            ("https://gitlab.com/team/tools/app.git/", "team/tools/app", "gitlab"),
            ("https://me:s3cret@Bitbucket.org:443/team/app", "team/app", "bitbucket"),
            ("https://s3cret@github.com/team/app.git?token=s3cret#s3cret", "team/app", "github"),
            ("https://me:s3/c@r?et@example.com/team/app.git", "team/app", "local"),
            ("https://github.com.example.com/team/app", "team/app", "local"),
            ("https://me:s3cret@example.com", "https://example.com", "local"),
            ("ssh://git@github.com/team/app.git", "ssh://git@github.com/team/app.git", "github"),
            ("ssh://me:s3cret@example.com:22/app.git", "ssh://example.com:22/app.git", "local"),
            ("me:s3cret@example.com:team/app.git", "example.com:team/app.git", "local"),
            ("/srv/git/@team/app.git", "/srv/git/@team/app.git", "local"),
        ] {
            assert_eq!(remote(url), (repository.to_owned(), platform.to_owned()), "{url}");
        }
    }
}
