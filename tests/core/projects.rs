//! Which paths are one project, and the project that a transcript names.

use crate::support::*;

fn projects<'a>(paths: impl Iterator<Item = &'a &'a str>) -> Value {
    let add = |ledger: Inputs, (path, n): (&&str, u32)| {
        let ledger = ledger.file(&format!("{n}/log.jsonl"), log([call(n).reply()]));
        ledger.file(&format!("{n}/meta.json"), json!({ "working_directory": path }))
    };
    paths.zip(0..).fold(inputs(), add).calls_by("project")
}

fn system_info(directories: &str) -> Value {
    let rest = "\n\nPlatform: linux\n".to_owned() + &"More about the system. ".repeat(30);
    let text =
        format!("<system_info>\nGenerated.\n\nCurrent workspace directories:\n{directories}{rest}</system_info>");
    json!({ "source": "system", "message": text })
}

#[test]
fn the_spellings_of_one_folder_are_one_project_with_one_key() {
    for paths in [
        &[r"C:\Users\Zoë\Api", r"c:\users\ZOË\api", "C:/Users/Zoë/Api", r"C:\Users\Zoë\Api\", r"\\?\C:\Users\Zoë\Api"]
            [..],
        &[r"\\NAS\share\api", "//nas/Share/api/", r"\\?\UNC\nas\share\API"],
        &[r"\\wsl$\Ubuntu\home\Api", r"\\wsl$\ubuntu\home\Api"],
        &["/srv/api", "/srv/api/"],
    ] {
        let expected = json!({ paths[0]: paths.len() });
        assert_eq!([projects(paths.iter()), projects(paths.iter().rev())], [expected.clone(), expected]);
    }
}

#[test]
fn different_folders_stay_apart() {
    let paths =
        ["/srv/api", "/srv/Api", r"/srv\api", r"C:\srv\api", r"D:\srv\api", r"\\wsl$\Ubuntu\api", r"\\wsl$\Ubuntu\Api"];
    assert_eq!(projects(paths.iter()).as_object().unwrap().len(), paths.len());
}

#[test]
fn a_transcript_names_its_project() {
    for (directories, project) in [
        ("  /srv/shop (cwd)", "/srv/shop"),
        ("  /srv/lib\r\n  C:\\My (old) shop (cwd)\r", r"C:\My (old) shop"),
        ("  /srv/first\n  /srv/second", "/srv/first"),
        ("", "devin"),
    ] {
        let info = system_info(directories);
        let in_parts = json!({ "source": "system", "message": [{ "type": "text", "text": info["message"] }] });
        for step in [info, in_parts] {
            assert_eq!(of_steps([step, call(0).v17()]).calls_by("project"), json!({ project: 1 }));
        }
    }
    let pasted = system_info("  /srv/shop (cwd)").with(json!({ "source": "user" }));
    assert_eq!(of_steps([pasted, call(0).v17()]).calls_by("project"), json!({ "devin": 1 }));
}

#[test]
fn that_comes_after_the_working_directory_and_before_the_title() {
    for (directory, project) in [(json!("/work/api"), "/work/api"), (json!(null), "/srv/shop")] {
        let row = json!({ "working_directory": directory, "title": "A title", "last_activity_at": null });
        let ledger = of_steps([system_info("  /srv/shop (cwd)"), call(0).v17()]);
        assert_eq!(ledger.store(&Store::new().session("a", row, &[])).calls_by("project"), json!({ project: 1 }));
    }
}

#[test]
fn a_filter_finds_a_windows_folder_by_any_spelling() {
    let at = |path: &str| json!({ "working_directory": path });
    let store = Store::new().session("a", at(r"C:\Code\Api"), &[call(0)]).session("b", at("/code/Site"), &[call(1)]);
    let ledger = inputs().store(&store);
    for (name, count) in
        [("c:/code/api/", 1), (r"\\?\C:\CODE\API", 1), (r"code\API", 1), ("api", 1), ("pi", 0), ("site", 0)]
    {
        assert_eq!(ledger.report(json!({ "project": name }))["totals"]["calls"], count, "{name}");
    }
}
