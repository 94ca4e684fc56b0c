//! The transposition table: bounded, shared between threads, and grown as it fills.
//!
//! An entry is one atomic 128-bit word, so a race can lose a fact but never mix two:
//!
//! ```text
//! 127          48 47       8 7    0
//! |     key      | payload  | work |
//! ```

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use memmap2::MmapMut;
use portable_atomic::AtomicU128;

const WAYS: usize = 3;
const KEY_SHIFT: u32 = 48;
const PAYLOAD_BITS: u32 = 40;
/// Small enough to stay in the first-level cache, and to cost an easy puzzle nothing.
const FIRST_BUCKETS: usize = 256;
const HUGE_PAGE: usize = 2 << 20;

/// One cache line.
#[repr(C, align(64))]
struct Bucket {
    entries: [AtomicU128; WAYS],
    /// For each entry, 24 bits of its key and then its work. They are only hints, which spare most probes the
    /// slower 128-bit loads.
    hints: [AtomicU32; WAYS],
}

impl Bucket {
    /// The way that holds a hash, and its entry.
    #[inline]
    fn find(&self, hash: u128) -> Option<(usize, u128)> {
        let way = self.hints.iter().position(|hint| hint.load(Relaxed) >> 8 == tag(hash))?;
        let entry = self.entries[way].load(Relaxed);
        ((entry ^ hash) >> KEY_SHIFT == 0).then_some((way, entry))
    }

    #[inline]
    fn set(&self, way: usize, entry: u128) {
        self.entries[way].store(entry, Relaxed);
        self.hints[way].store(tag(entry) << 8 | u32::from(work(entry)), Relaxed);
    }
}

const _: () = assert!(size_of::<Bucket>() == 64);

pub(super) struct Table {
    /// Zeroed address space, which costs memory only where it has been touched.
    memory: MmapMut,
    /// The buckets in use.
    len: AtomicUsize,
    /// The entries added since the table was last cleared.
    added: AtomicUsize,
    growing: Mutex<()>,
}

impl Table {
    /// A table that may grow to `bytes`, or to as much of that as the system grants.
    pub fn new(bytes: usize) -> Self {
        let sizes = (0..usize::BITS).map(|halvings| (bytes >> halvings).max(size_of::<Bucket>()));
        let memory = sizes.filter_map(|size| MmapMut::map_anon(size).ok()).next().expect("a page of memory");
        // Huge pages spare a large table its TLB misses. A small one never reaches them, so never pays to zero one.
        #[cfg(target_os = "linux")]
        if let Some(len) = memory.len().checked_sub(HUGE_PAGE) {
            let _ = memory.advise_range(memmap2::Advice::HugePage, HUGE_PAGE, len);
        }
        let mut table = Self { memory, len: 0.into(), added: 0.into(), growing: Mutex::new(()) };
        table.clear();
        table
    }

    /// Empties the table, at a cost in line with how much of it was used.
    pub fn clear(&mut self) {
        if std::mem::take(self.added.get_mut()) > 0 {
            self.memory[..*self.len.get_mut() * size_of::<Bucket>()].fill(0);
        }
        *self.len.get_mut() = FIRST_BUCKETS.min(self.buckets().len());
    }

    /// The most memory that the table may take.
    pub fn bytes(&self) -> usize {
        self.memory.len()
    }

    /// The payload stored under a hash.
    #[inline]
    pub fn get(&self, hash: u128) -> Option<u64> {
        self.bucket(hash).find(hash).map(|(_, entry)| payload(entry))
    }

    /// Starts to fetch a hash's bucket from memory.
    #[inline]
    pub fn prefetch(&self, hash: u128) {
        prefetch_index::prefetch_index(std::slice::from_ref(self.bucket(hash)), 0);
    }

    /// Stores what `update` makes of the payload under a hash, in place of the cheapest entry if there is no room.
    /// Returns whether the hash is new.
    #[inline]
    pub fn put(&self, hash: u128, nodes: u64, update: impl FnOnce(Option<u64>) -> u64) -> bool {
        let bucket = self.bucket(hash);
        let old = bucket.find(hash);
        let cheapest = || (0..WAYS).min_by_key(|&way| bucket.hints[way].load(Relaxed) as u8).unwrap_or(0);
        let work = (nodes.max(1).bit_width() as u8).max(old.map_or(0, |(_, entry)| work(entry)));
        let payload = update(old.map(|(_, entry)| payload(entry)));
        debug_assert!(payload >> PAYLOAD_BITS == 0);
        let entry = hash >> KEY_SHIFT << KEY_SHIFT | u128::from(payload << 8 | u64::from(work));
        bucket.set(old.map_or_else(cheapest, |(way, _)| way), entry);
        old.is_none()
    }

    /// Counts new entries, and makes room for more once two thirds of the slots may be taken.
    ///
    /// Growing a large table takes a while, so it asks `must_stop` as it goes. What it has not moved by then is lost.
    pub fn note_added(&self, entries: usize, must_stop: impl Fn() -> bool) {
        let added = self.added.fetch_add(entries, Relaxed) + entries;
        let is_crowded = || self.len.load(Relaxed) < self.buckets().len().min(added / 2);
        if is_crowded()
            && let Ok(_guard) = self.growing.try_lock()
            && is_crowded()
            && !must_stop()
        {
            self.grow(must_stop);
        }
    }

    /// Moves each entry to its place in a larger table. Meanwhile other threads may miss it, which is harmless.
    fn grow(&self, must_stop: impl Fn() -> bool) {
        let (old, most) = (self.len.load(Relaxed), self.buckets().len());
        self.len.store(if old * 3 > most { most } else { old * 2 }, Relaxed);
        // Entries only move up, so going down never lands one on another that has yet to move.
        let stretches = self.buckets()[..old].rchunks(1024).take_while(|_| !must_stop());
        for bucket in stretches.flat_map(|stretch| stretch.iter().rev()) {
            for way in (0..WAYS).filter(|&way| bucket.hints[way].load(Relaxed) != 0) {
                let entry = bucket.entries[way].load(Relaxed);
                let home = self.bucket(entry);
                if !std::ptr::eq(home, bucket) {
                    home.set(way, entry);
                    bucket.set(way, 0);
                }
            }
        }
    }

    #[inline]
    fn bucket(&self, hash: u128) -> &Bucket {
        &self.buckets()[(((hash >> 64) * self.len.load(Relaxed) as u128) >> 64) as usize]
    }

    #[inline]
    fn buckets(&self) -> &[Bucket] {
        // SAFETY: the mapping is private, writable and page-aligned, and lives as long as `self`. Any bytes are a
        // valid `Bucket`, and they change only through its atomics or through `&mut self`.
        unsafe {
            std::slice::from_raw_parts(self.memory.as_ptr().cast(), self.memory.len() / size_of::<Bucket>())
        }
    }
}

#[inline]
fn tag(hash: u128) -> u32 {
    ((hash >> 64) ^ (hash >> 88)) as u32 & 0xff_ffff
}

#[inline]
fn payload(entry: u128) -> u64 {
    entry as u64 >> 8 & ((1 << PAYLOAD_BITS) - 1)
}

/// The logarithm of the nodes that an entry cost, from 1; 0 for an empty slot.
#[inline]
fn work(entry: u128) -> u8 {
    entry as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::scatter;

    #[test]
    fn growth_keeps_most_entries_and_clearing_none() {
        let mut table = Table::new(1 << 22);
        for n in 0..20_000 {
            table.note_added(table.put(scatter(n), 1, |_| n).into(), || false);
        }
        // Full buckets drop some on the way, but the table began with room for only 768.
        assert!((0..20_000).filter(|&n| table.get(scatter(n)) == Some(n)).count() > 14_000);
        table.clear();
        table.note_added(1 << 20, || false);
        assert!((0..20_000).all(|n| table.get(scatter(n)).is_none()));
    }

    #[test]
    fn a_full_table_keeps_the_costly_entry() {
        let table = Table::new(64);
        table.put(scatter(0), 1000, |_| 7);
        (1..100).for_each(|n| _ = table.put(scatter(n), 1, |_| n));
        assert_eq!(
            (table.get(scatter(0)), table.get(scatter(99)), table.get(scatter(50))),
            (Some(7), Some(99), None)
        );
    }

    #[test]
    fn racing_writers_never_pair_a_key_with_another_payload() {
        let table = Table::new(64);
        let race = |offset: u64| {
            for n in (0..200_000).map(|n| n % 8) {
                table.put(scatter(n), 1, |_| n);
                let other = (n + offset) % 8;
                assert!(table.get(scatter(other)).is_none_or(|payload| payload == other));
            }
        };
        std::thread::scope(|threads| (1..3).for_each(|offset| _ = threads.spawn(move || race(offset))));
    }
}
