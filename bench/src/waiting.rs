//! How soon a waiting worker wakes, and what it costs while nothing happens.

use std::time::{Duration, Instant};

use turnstore::Store;

use crate::measure::{Report, Result, Target, message};

const WAKES: u32 = 40;
const IDLE: Duration = Duration::from_secs(10);

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let store = target.scratch()?;
    // A store that is opened again shares nothing but the database, as in another process.
    for (whose, sender, limit) in [("the same", store.clone(), 10.0), ("another", store.open_again()?, 100.0)] {
        let slowest =
            (0..WAKES).map(|number| wake(&store, &sender, number)).collect::<Result<Vec<_>>>()?.into_iter().max();
        let millis = slowest.unwrap_or_default().as_secs_f64() * 1000.0;
        report.at_most(&format!("ms from a send in {whose} process to the turn"), millis, limit, "the slowest of 40");
    }

    let before = processor_time()?;
    store.next_turn().wait(IDLE).run()?;
    let share = processor_time()?.saturating_sub(before).div_duration_f64(IDLE);
    report.at_most("an idle worker, in percent of a core", share * 100.0, 1.0, "over 10 s");
    Ok(())
}

fn wake(worker: &Store, sender: &Store, number: u32) -> Result<Duration> {
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| (worker.next_turn().wait(IDLE).run(), Instant::now()));
        // Each send falls at another point between two polls.
        std::thread::sleep(Duration::from_millis(5) + Duration::from_millis(2) * number);
        sender.conversation("c").send(message(0)).run()?;
        let sent = Instant::now();
        let (turn, woke) = waiting.join().map_err(|_| "the worker panicked")?;
        turn?.ok_or("the worker did not wake")?.commit().run()?;
        Ok(woke.saturating_duration_since(sent))
    })
}

/// How long this process's threads have run. It needs Linux.
fn processor_time() -> Result<Duration> {
    let of_thread = |thread: std::io::Result<std::fs::DirEntry>| {
        let statistics = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(Duration::from_nanos(statistics.split(' ').next().unwrap_or_default().parse()?))
    };
    std::fs::read_dir("/proc/self/task")?.map(of_thread).sum()
}
