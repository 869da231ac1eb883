//! How many bytes an operation holds at once. A blocking call runs on its own thread, so each thread has its count.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use serde_json::json;
use turnstore::{Format, Store};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local!(static HELD_AND_PEAK: Cell<(isize, isize)> = const { Cell::new((0, 0)) });

fn count(bytes: isize) {
    let (held, peak) = HELD_AND_PEAK.get();
    HELD_AND_PEAK.set((held + bytes, peak.max(held + bytes)));
}

#[allow(unsafe_code)]
// SAFETY: each call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn a_converted_export_of_a_long_log_holds_no_more_than_that_of_a_short_one() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path().join("store.db")).unwrap();
    let said = |role: &str| json!({"role": role, "content": "It ships today. ".repeat(60)});
    let post = json!({"type": "message", "role": "assistant", "content": said("")["content"]});
    for (stored, pair, to) in [
        (Format::OpenaiChat, [said("user"), said("assistant")], Format::Anthropic),
        (Format::OpenaiResponses, [post.clone(), post], Format::OpenaiResponses),
        (Format::Opaque, [said("user"), said("user")], Format::Gemini),
    ] {
        let [short, long] = [1_000, 2_500].map(|pairs| {
            let id = format!("{stored} {pairs}");
            store.conversation(&id).append(vec![pair.clone(); pairs].concat()).format(stored).run().unwrap();
            let export = store.export(folder.path().join(&id).to_str().unwrap()).conversations(vec![id]).format(to);
            HELD_AND_PEAK.set((0, 0));
            assert_eq!(export.run().unwrap().messages, 2 * pairs as u64);
            HELD_AND_PEAK.get().1
        });
        assert!(short > 100_000 && long < short * 5 / 4, "{stored}: {short} and {long} bytes");
    }
}
