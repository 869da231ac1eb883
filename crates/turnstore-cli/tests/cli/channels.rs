//! Chat channels.

use crate::support::Cli;

/// A command on a group, whose id is negative as Telegram's are.
fn on_group<'a>(arguments: &[&'a str]) -> Vec<&'a str> {
    [arguments, &["--account", "bot", "--platform", "telegram", "--group", "-1001"]].concat()
}

#[test]
fn admits_a_group_and_routes_its_lines() {
    let cli = Cli::new();
    assert_eq!(cli.run(&["receive", "--text", "Hi", "--group", "1"], "").code, 2);
    assert_eq!(cli.text(&on_group(&["receive", "--text", "Hi", "--chat-name", "Team"])), "Refused (denied).\n");
    assert_eq!(cli.json(&["scenes", "--admission", "denied"])[0]["chat_name"], "Team");

    let scene = cli.text(&on_group(&["scene", "--admission", "allowed", "--reply-mode", "mention"]));
    assert!(scene.contains("mention, or after 50"), "{scene}");
    assert_eq!(cli.text(&on_group(&["scene"])), scene);
    cli.text(&on_group(&["route", "team"]));
    assert_eq!(cli.text(&on_group(&["receive", "--text", "Hi"])), "Held for the next turn of team (unaddressed).\n");
    assert_eq!(cli.json(&on_group(&["receive", "--text", "Bot?", "--mentioned"]))["outcome"], "answer");

    assert_eq!(cli.text(&on_group(&["route"])), "team\n");
    assert_eq!(cli.json(&["route", "team"])["chat_id"], "-1001");
    assert_eq!(cli.json(&["accounts"])[0]["last_conversation"], "team");
    cli.text(&["route", "team", "--remove"]);
    cli.text(&on_group(&["scene", "--remove"]));
    assert!(cli.error(&on_group(&["route"]), "").contains("has no conversation"));
    assert!(cli.error(&on_group(&["scene"]), "").contains("has no scene"));
}
