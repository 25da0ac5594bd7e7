use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use serde_json::json;

use super::{Dashboard, PAGES, all, lesson};
use crate::support::{Sandbox, copy_tree, fixture};

const EDIT: &str = "do=add_topic&topic=planted";

#[test]
fn without_the_cookie_only_static_files_are_served() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let cookie = dashboard.cookie();
    let near_misses = [&cookie[..cookie.len() - 1], &format!("{cookie}0"), "Cookie: a=b"];
    let reads =
        PAGES.iter().chain(&["/nowhere", "/alive", "/?token=", "/?token=0"]).map(|it| format!("GET {it}"));
    for request in reads.chain(["POST /stop", "POST /knowledge", "PUT /"].map(String::from)) {
        for wrong in near_misses {
            let response = dashboard.send(&request, &[wrong], "");
            assert_eq!(response.status, 401, "{request}");
            assert!(response.body.contains("miyagi ui") && !response.body.contains(&dashboard.token));
        }
    }
    assert_eq!(dashboard.send("GET /static/base.css", &[], "").status, 200);
    assert_eq!(dashboard.send("GET /static/../pages/base.html", &[], "").status, 404);
}

#[test]
fn the_token_is_exchanged_for_a_strict_cookie() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let enter = |path: &str| dashboard.send(&format!("GET {path}token={}", dashboard.token), &[], "");
    let response = enter("/library?q=ls&");
    let root = response.header("location").strip_suffix("/library?q=ls").unwrap();
    assert_eq!((response.status, root.len()), (303, 34));
    let cookie = format!("Cookie: {}", response.header("set-cookie"));
    assert_eq!(cookie, format!("{}; Path={root}; HttpOnly; SameSite=Strict", dashboard.cookie()));
    assert_eq!(enter("//example.com?").header("location"), format!("{root}/"));
    let policy = dashboard.get("/").header("content-security-policy").to_owned();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
}

#[test]
fn the_cookies_path_opens_nothing_alone_and_every_link_stays_under_it() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    dashboard.follow(&dashboard.upload("/settings/import", &json!([lesson("one")]).to_string()));
    dashboard.change("/knowledge", "do=add_topic&topic=git&group=Tools");
    let welcome = dashboard.send(&format!("GET /?token={}", dashboard.token), &[], "");
    let root = welcome.header("location").trim_end_matches('/');
    for path in ["/", "/static/enter.js", "/static/none", root, &format!("{root}/knowledge")] {
        let response = dashboard.send(&format!("GET {path}"), &[], "");
        assert!(response.status == 401 || path.starts_with("/static/"), "{path}");
        assert!(!response.head.contains(root) && !response.body.contains(root), "{path}");
    }
    for path in PAGES[..12].iter().chain(&["/lessons/one", "/nowhere"]) {
        let response = dashboard.get(&format!("{root}{path}"));
        assert_eq!(response.header("referrer-policy"), "same-origin");
        let links = all(r#"(?:href|action)="((?:/|&#x2f;)[^"]*)""#, &response.body);
        assert!(links.len() > 8, "{path}: {}", response.body);
        for link in links {
            assert!(link.starts_with(root) || link.starts_with("/static/"), "{path} links to {link}");
        }
    }
    assert!(dashboard.post(&format!("{root}/knowledge"), EDIT).header("location").starts_with(root));
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_cookie() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let (port, cookie) = (dashboard.port, dashboard.cookie());
    for header in [
        &format!("Host: example.com:{port}"),
        &format!("Host: localhost.example.com:{port}"),
        "Host: localhost",
        "Origin: https://example.com",
        "Origin: http://localhost:1",
        "Origin: null",
        "Sec-Fetch-Site: same-site",
    ] {
        assert_eq!(dashboard.send("POST /knowledge", &[&cookie, header], EDIT).status, 403, "{header}");
    }
    assert_eq!(dashboard.send("GET /", &[&cookie, "Host: example.com"], "").status, 403);
    assert!(!dashboard.page("/knowledge").contains("planted"));
    let ours = format!("Origin: http://localhost:{port}");
    assert!(
        dashboard.follow(&dashboard.send("POST /knowledge", &[&cookie, &ours], EDIT)).contains("planted")
    );
}

fn files(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = walkdir::WalkDir::new(&sandbox.root).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
}

#[test]
fn a_get_changes_no_file() {
    for is_used in [false, true] {
        let sandbox = Sandbox::new();
        if is_used {
            copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
        }
        let dashboard = Dashboard::start(&sandbox);
        let before = files(&sandbox);
        for path in PAGES.iter().chain(&["/knowledge?do=add_topic&topic=planted", "/review?do=ask"]) {
            dashboard.page(path);
        }
        assert_eq!(dashboard.get("/stop").status, 405);
        assert!(files(&sandbox) == before, "{:?}", files(&sandbox).keys());
    }
}

#[test]
fn markdown_keeps_its_text_and_only_safe_links() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let (mut marked, mut deep) = (lesson("marked"), lesson("deep"));
    marked["body"] = json!(
        "# Top\n\nUse Vec<b>. [a](javascript:x) [b](data:text/html,x) [c](/stop) ![d](https://example.com/d)\n\n<script>x</script>"
    );
    deep["body"] = json!(format!("{} bottom", ">".repeat(100_000)));
    dashboard.follow(&dashboard.upload("/settings/import", &json!([marked, deep]).to_string()));
    let page = dashboard.page("/lessons/marked");
    let article = page.split("article").nth(1).unwrap();
    for kept in ["<h2>Top</h2>", "Vec&lt;b&gt;", "&lt;script&gt;x", "<a href=\"https://example.com/d\""] {
        assert!(article.contains(kept), "{kept}: {article}");
    }
    assert_eq!((article.matches("href").count(), article.contains("<img")), (1, false));
    assert!(dashboard.page("/lessons/deep").contains("bottom"));
}

#[test]
fn too_much_is_refused_before_it_is_read() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    for (request, limit) in [("POST /settings/restore", "128 MiB"), ("POST /knowledge", "13 MiB")] {
        let response = dashboard.send(request, &[&dashboard.cookie(), "Content-Length: 200000000"], "");
        assert_eq!((response.status, response.body.contains(limit)), (413, true));
    }
}
