//! The transposition table: bounded, shared between threads, and grown as it fills.
//!
//! An entry is one atomic 128-bit word, so a race can lose a fact but never mix two:
//!
//! ```text
//! 127          48 47       8 7    0
//! |     key      | payload  | work |
//! ```

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use memmap2::MmapMut;
use portable_atomic::AtomicU128;

const KEY_SHIFT: u32 = 48;
const PAYLOAD_BITS: u32 = 40;
/// Small enough to stay in the first-level cache, and to cost an easy puzzle nothing.
const FIRST_BUCKETS: usize = 256;
const HUGE_PAGE: usize = 2 << 20;

/// One cache line.
#[repr(C, align(64))]
struct Bucket([AtomicU128; 4]);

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
        let mut entries = self.bucket(hash).0.iter().map(|slot| slot.load(Relaxed));
        entries.find(|&entry| same_key(entry, hash)).map(payload)
    }

    /// Stores what `update` makes of the payload under a hash, in place of the cheapest entry if there is no room.
    /// Returns whether the hash is new.
    #[inline]
    pub fn put(&self, hash: u128, nodes: u64, update: impl FnOnce(Option<u64>) -> u64) -> bool {
        let slots = &self.bucket(hash).0;
        let (mut victim, mut least, mut old) = (&slots[0], u8::MAX, None);
        for slot in slots {
            let entry = slot.load(Relaxed);
            if same_key(entry, hash) {
                (victim, least, old) = (slot, work(entry), Some(payload(entry)));
                break;
            }
            if work(entry) < least {
                (victim, least) = (slot, work(entry));
            }
        }
        let work = (nodes.max(1).ilog2() as u8 + 1).max(if old.is_some() { least } else { 0 });
        let payload = update(old);
        debug_assert!(payload >> PAYLOAD_BITS == 0);
        victim.store(hash >> KEY_SHIFT << KEY_SHIFT | u128::from(payload << 8 | u64::from(work)), Relaxed);
        old.is_none()
    }

    /// Counts new entries, and makes room for more once half of the slots may be taken.
    pub fn note_added(&self, entries: usize) {
        let added = self.added.fetch_add(entries, Relaxed) + entries;
        let is_crowded = || self.len.load(Relaxed) < self.buckets().len().min(added / 2);
        if is_crowded()
            && let Ok(_guard) = self.growing.try_lock()
            && is_crowded()
        {
            self.grow();
        }
    }

    /// Moves each entry to its place in a larger table. Meanwhile other threads may miss it, which is harmless.
    fn grow(&self) {
        let (old, most) = (self.len.load(Relaxed), self.buckets().len());
        self.len.store(if old * 8 > most { most } else { old * 4 }, Relaxed);
        // Entries only move up, so going down never lands one on another that has yet to move.
        for bucket in self.buckets()[..old].iter().rev() {
            for (way, slot) in bucket.0.iter().enumerate() {
                let entry = slot.load(Relaxed);
                let home = self.bucket(entry);
                if entry != 0 && !std::ptr::eq(home, bucket) {
                    home.0[way].store(entry, Relaxed);
                    slot.store(0, Relaxed);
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
fn same_key(entry: u128, hash: u128) -> bool {
    (entry ^ hash) >> KEY_SHIFT == 0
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
    fn growth_keeps_nearly_every_entry_and_clearing_none() {
        let mut table = Table::new(1 << 22);
        for n in 0..20_000 {
            table.note_added(table.put(scatter(n), 1, |_| n).into());
        }
        assert!((0..20_000).filter(|&n| table.get(scatter(n)) == Some(n)).count() > 19_000);
        table.clear();
        table.note_added(1 << 20);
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
