// Schedules skills by FSRS-6. `numbers` is `skills` in scoring.yaml.
// A grade is 1 (again), 2 (hard), 3 (good) or 4 (easy).

fn grade(numbers, attempt) {
    if !attempt.passed || attempt.hints > 1 {
        1
    } else if attempt.hints == 1 || attempt.misses > numbers.good_misses {
        2
    } else if attempt.misses == 0 && attempt.seconds <= numbers.easy_seconds {
        4
    } else {
        3
    }
}

// The memory of a skill after a drill, `review.days` after the last. Before the first, its stability is 0.
fn remember(numbers, review) {
    let w = numbers.weights;
    let g = review.grade.to_float();
    let s = review.stability;
    let d = review.difficulty;
    let factor = 0.9 ** (-1.0 / w[20]) - 1.0;
    let stability = w[review.grade - 1];
    let difficulty = w[4] - exp(w[5] * (g - 1.0)) + 1.0;
    if s > 0.0 {
        let forgotten = 1.0 - (1.0 + factor * review.days / s) ** (-w[20]);
        stability = if review.days == 0 {
            let gain = exp(w[17] * (g - 3.0 + w[18])) * s ** (-w[19]);
            s * if review.grade > 1 { max(gain, 1.0) } else { gain }
        } else if review.grade == 1 {
            let relearnt = w[11] * d ** (-w[12]) * ((s + 1.0) ** w[13] - 1.0) * exp(forgotten * w[14]);
            min(relearnt, s / exp(w[17] * w[18]))
        } else {
            let bonus = [w[15], 1.0, w[16]][review.grade - 2];
            s * (1.0 + exp(w[8]) * (11.0 - d) * s ** (-w[9]) * (exp(forgotten * w[10]) - 1.0) * bonus)
        };
        let moved = d - w[6] * (g - 3.0) * (10.0 - d) / 9.0;
        difficulty = moved + w[7] * (w[4] - exp(w[5] * 3.0) + 1.0 - moved);
    }
    stability = min(max(stability, 0.001), 36500.0);
    let due = stability / factor * (numbers.due_below ** (-1.0 / w[20]) - 1.0);
    let fading = stability / factor * (numbers.fading_below ** (-1.0 / w[20]) - 1.0);
    let days = min(max(due.round().to_int(), 1), numbers.longest_days);
    #{
        stability: stability,
        difficulty: min(max(difficulty, 1.0), 10.0),
        // A little short of whole days, so that an earlier hour on the right day finds it due.
        due_minutes: if review.grade == 1 { numbers.retry_minutes } else { days * 1440 - 360 },
        fading_minutes: max(fading.round().to_int(), days + 1) * 1440,
    }
}
