// The level and title that some XP earns. `numbers` is `levels` in scoring.yaml.

fn rank(numbers, player) {
    let level = player.xp / numbers.xp_per_level + 1;
    let title = numbers.titles[0].name;
    for candidate in numbers.titles {
        if candidate.level <= level {
            title = candidate.name;
        }
    }
    #{
        level: level,
        title: title,
        level_from: (level - 1) * numbers.xp_per_level,
        next_level_at: level * numbers.xp_per_level,
    }
}

// The belt that some solid skills earn, and the next one if there is one.
fn belt(numbers, player) {
    let held = #{ name: numbers.belts[0].name };
    for candidate in numbers.belts {
        if candidate.solid > player.solid {
            return held + #{ next: candidate.name, next_at: candidate.solid };
        }
        held.name = candidate.name;
    }
    held
}
