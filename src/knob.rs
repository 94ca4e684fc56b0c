macro_rules! knob {
    ($name:literal, $default:expr, $t:ty) => {{
        let v: $t = knob!($name, $default);
        v
    }};
    ($name:literal, $default:expr) => {{
        static V: std::sync::LazyLock<i64> =
            std::sync::LazyLock::new(|| std::env::var($name).map_or($default, |v| v.parse().unwrap()));
        *V as _
    }};
}
#[allow(unused_macros)]
macro_rules! count {
    ($name:expr) => {{
        crate::knob::COUNTS.with_borrow_mut(|c| *c.0.entry($name.to_string()).or_default() += 1);
    }};
}
#[allow(dead_code)]
pub struct Counts(pub std::collections::BTreeMap<String, u64>);
impl Drop for Counts {
    fn drop(&mut self) {
        for (k, v) in &self.0 {
            eprintln!("{k} {v}");
        }
    }
}
thread_local! { pub static COUNTS: std::cell::RefCell<Counts> = const { std::cell::RefCell::new(Counts(std::collections::BTreeMap::new())) }; }
