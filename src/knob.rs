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
