use super::*;

#[test]
fn midnight_summer_time_travel_and_a_clock_set_back_keep_the_streak_and_pay_once() {
    let sandbox = Sandbox::new();
    let mut client = server_at(&sandbox, &sandbox.root.join("clock"));
    for (time, paid, days) in [
        ("2026-03-27T23:59:59Z", 3, 1),
        ("2026-03-28T00:00:00Z", 3, 2),
        ("2026-03-29T00:30:00Z", 3, 3),
        ("2026-03-29T23:30:00+01:00", 0, 3),
        ("2026-03-30T23:30:00+01:00", 3, 4),
        ("2026-03-27T12:00:00Z", 0, 4),
        ("2026-03-30T23:45:00+01:00", 0, 4),
        ("2026-04-01T08:00:00+13:00", 3, 5),
        ("2026-03-31T10:00:00-10:00", 0, 5),
        ("2026-04-02T10:00:00-10:00", 3, 6),
    ] {
        sandbox.write("clock", time);
        assert_eq!(run(&mut client, "echo same"), paid, "{time}");
        let streak = client.call("get_user_stats", json!({}))["streak"].take();
        assert_eq!((&streak["day_streak"], &streak["state"]), (&json!(days), &json!("fresh")), "{time}");
    }
}

#[test]
fn the_real_zone_gives_the_day_and_changing_it_pays_nothing() {
    let sandbox = Sandbox::new();
    let in_zone = |zone| {
        let mut command = sandbox.command(&["mcp"]);
        command.env("TZ", zone);
        run(&mut Client::legacy(command, json!({})), "echo same")
    };
    // POSIX counts hours west, so these are 25 hours apart and never on the same day.
    assert_eq!(["WEST11", "EAST-14", "WEST11"].map(in_zone), [3, 0, 0]);
    let days: Vec<Value> =
        events(&sandbox).iter().filter(|it| it["kind"] == "command").map(|it| it["day"].clone()).collect();
    assert!(days[0].as_str() < days[1].as_str());
}

#[test]
fn one_run_under_a_wrong_date_leaves_no_trace_in_the_streak_the_queue_or_the_calendar() {
    for wrong in ["2036-01-01", "2026-06-01", "2001-01-01"] {
        let sandbox = Sandbox::new();
        let clock = sandbox.root.join("clock");
        let mut client = server_at(&sandbox, &clock);
        for (day, line) in [("2026-03-01", "echo a"), ("2026-03-02", "echo b"), (wrong, "pwd")] {
            sandbox.write("clock", format!("{day}T09:00:00Z"));
            run(&mut client, line);
        }
        sandbox.write("clock", "2026-03-03T09:00:00Z");
        let stats = client.call("get_user_stats", json!({}));
        assert_eq!(json!([stats["streak"]["day_streak"], stats["streak"]["state"]]), json!([2, "at-risk"]));
        assert_eq!(
            (&stats["review"]["due"], &stats["review"]["next_due_at"]),
            (&stats["review"]["total"], &Value::Null)
        );
        assert_eq!(run(&mut client, "pwd"), 3, "{wrong}");
        let stats = client.call("get_user_stats", json!({}));
        assert_eq!(
            json!([stats["streak"]["day_streak"], stats["lifetime"]["days"]]),
            json!([3, 3]),
            "{wrong}"
        );
    }
}
