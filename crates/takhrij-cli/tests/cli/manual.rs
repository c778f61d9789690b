//! Help, completions and the manual page.

use crate::support::Sandbox;

#[test]
fn each_command_is_completed_has_its_section_and_shows_an_example() {
    let sandbox = Sandbox::new();
    let [bash, man] =
        [&["completions", "bash"][..], &["man"]].map(|a| sandbox.run(a).exits(0).stdout);
    for command in [
        "trace",
        "audit",
        "cite",
        "parallels",
        "footnote",
        "chain",
        "compare",
        "graph",
        "narrator",
        "search",
        "show",
        "translate",
        "serve",
    ] {
        assert!(bash.contains(&format!("takhrij,{command})")), "{command}");
        assert!(man.contains(&format!(".SH \"TAKHRIJ {}\"", command.to_uppercase())), "{command}");
        let help = sandbox.run(&[command, "--help"]).exits(0).stdout;
        assert!(help.contains(&format!("\n  takhrij {command} ")), "{help}");
    }
    assert!(man.starts_with(".ie") && man.contains("TAKHRIJ LIBRARY ADD"));
}
