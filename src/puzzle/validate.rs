//! Has a puzzle exactly one solution, and is all that it states right?

use super::inquiry::{Inquiry, Keys, has_spare_stone};
use super::{Fault, Puzzle, Report, Status, Try, Warning};
use crate::game::{Attack, Position, Turn};
use crate::oracle::Oracle;
use crate::search::{Budget, Goal, Judgement, Stopped, Verdict, Win};

/// What [`validate`] does beyond settling the status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks {
    /// List every key, instead of stopping at the second.
    pub all_keys: bool,
    /// Make a dual a fault.
    pub unique_line: bool,
    /// Look for duals and weak defences, and give a line for a rival key or a failed defence.
    pub details: bool,
    /// List the forcing first turns that fail.
    pub tries: bool,
}

/// Judges one puzzle against its attack, or against `any` if it states none.
///
/// Copies of other puzzles are found by [`Duplicates`](super::Duplicates).
pub fn validate(puzzle: &Puzzle, checks: Checks, solver: &mut dyn Oracle, budget: &Budget) -> Report {
    let mut inquiry = Inquiry { solver, budget, attacker: puzzle.attacker, attack: puzzle.question().attack };
    let report = match puzzle.attack {
        Some(_) => inquiry.examine(puzzle, puzzle.win_in, checks),
        None => inquiry.examine_widening(puzzle, checks),
    };
    Report { nodes: budget.nodes(), seconds: budget.elapsed().as_secs_f64(), ..report }
}

impl Inquiry<'_> {
    /// Settles the narrower attacks first, so that something is known if `any` takes too long.
    fn examine_widening(&mut self, puzzle: &Puzzle, checks: Checks) -> Report {
        let (mut within, mut narrowest) = (puzzle.win_in, Attack::Vcf);
        if !puzzle.is_defence() {
            match self.solver.widen(puzzle.question(), Goal::First, self.budget) {
                Verdict::Win(win) => (within, narrowest) = (Some(win.turns), win.attack),
                Verdict::NoWin | Verdict::Unknown => narrowest = Attack::Any,
            }
        }
        let brief = Checks { unique_line: checks.unique_line, ..Checks::default() };
        let mut narrower: Vec<Report> = Vec::new();
        for attack in Attack::ALL.into_iter().filter(|attack| (narrowest..Attack::Any).contains(attack)) {
            self.attack = attack;
            let report = self.examine(puzzle, within, brief);
            within = report.turns.or(within);
            narrower.push(report);
        }
        self.attack = Attack::Any;
        let mut report = self.examine(puzzle, within, checks);

        // A narrower attack's win is a win among all turns, so the faults that it shows stand.
        if let Some(won) = narrower.iter().rfind(|narrow| narrow.turns.is_some())
            && report.turns.is_none_or(|turns| Some(turns) > won.turns)
        {
            (report.turns, report.line) = (won.turns, won.line.clone());
        }
        for fault in narrower.iter().rev().flat_map(|narrow| &narrow.faults) {
            if matches!(fault, Fault::Short { .. } | Fault::NoDefence { .. })
                && fault.status() < report.status
            {
                report.add(fault.clone());
            }
        }
        if report.status == Status::Unsettled {
            let sound = narrower.iter().rfind(|narrow| narrow.status == Status::Sound);
            let settled = narrower.iter().rfind(|narrow| narrow.status != Status::Unsettled);
            report.sound_within = sound.map(|narrow| narrow.attack);
            let attack = sound.or(settled).map_or(Attack::Vcf, |narrow| narrow.attack);
            let known = sound.or(settled).map(|narrow| format!(", but {} within {attack}", narrow.status));
            report.message = format!(
                "not settled among all turns{}; to judge it within {attack}, write `attack: {attack}` in the file",
                known.unwrap_or_default()
            );
        }
        report
    }

    /// Judges the puzzle against this inquiry's attack. `within` is its stated length, or that of a known win.
    fn examine(&mut self, puzzle: &Puzzle, within: Option<u32>, checks: Checks) -> Report {
        let mut report = Report::unsettled(puzzle, self.attack);
        let settled = match puzzle.is_defence() {
            true => self.examine_defence(puzzle, checks, &mut report),
            false => self.examine_attack(puzzle, within, checks, &mut report),
        };
        if let (Ok(()), [], [key, ..]) = (settled, &report.faults[..], &report.keys[..]) {
            if has_spare_stone(&puzzle.position, key) {
                report.warnings.insert(0, Warning::SpareStone { key: key.clone() });
            }
            report.status = Status::Sound;
            report.message = match report.turns {
                Some(turns) => format!("{key} is the only key, and wins in {turns}"),
                None => format!("{key} is the only saving turn"),
            };
        }
        report
    }

    fn examine_attack(
        &mut self,
        puzzle: &Puzzle,
        within: Option<u32>,
        checks: Checks,
        report: &mut Report,
    ) -> Result<(), Stopped> {
        let position = &puzzle.position;

        // 1. The shortest win.
        let win = match self.solver.solve(self.question(position, within), Goal::Shortest, self.budget) {
            Verdict::Win(win) => Some(win),
            Verdict::NoWin => {
                report.add(Fault::NoWin { within });
                report.all_keys = true;
                None
            }
            Verdict::Unknown => None,
        };
        if let Some(Win { turns, line, .. }) = win.clone() {
            if let Some(stated) = puzzle.win_in.filter(|&stated| turns < stated) {
                report.add(Fault::Short { stated, turns, line: line.clone() });
            }
            (report.turns, report.line) = (Some(turns), Some(line));
        }

        // 2. The stated solution.
        let wrong = self.check_solution(puzzle, puzzle.win_in.or(report.turns), &Keys::default());
        wrong.iter().flatten().for_each(|fault| report.add(fault.clone()));

        // 3. The keys.
        if let Some(win) = win.as_ref().filter(|win| win.shortest) {
            let keys = self.keys(position, Some(win.turns), checks.all_keys);
            if let Some((key, rival)) = rivals(position, &keys, puzzle.solution.first().or(win.line.first()))
            {
                let line =
                    if checks.details { self.line_from(position, &rival, win.turns) } else { Vec::new() };
                report.add(Fault::Cooked { key, rival, line });
            }
            (report.keys, report.all_keys) = (keys.all, keys.complete);
        }
        if !report.all_keys && report.faults.is_empty() {
            return Err(Stopped);
        }
        wrong?;

        // 4. The rest of the line, which matters only if the key is right, and the tries.
        let mut along = Ok(());
        if let Some(win) = win.filter(|_| report.faults.is_empty() && (checks.details || checks.unique_line))
        {
            let mut found = Vec::new();
            along = self.check_line(puzzle, &win.line, &mut found);
            for warning in found {
                match warning {
                    Warning::Dual(dual) if checks.unique_line => report.add(Fault::Dual(dual)),
                    warning => report.warnings.push(warning),
                }
            }
        }
        let tried = if checks.tries { self.list_tries(puzzle, report) } else { Ok(()) };
        report.warnings.extend(along.and(tried).err().map(|Stopped| Warning::Unfinished));
        if checks.unique_line { along } else { Ok(()) }
    }

    fn examine_defence(
        &mut self,
        puzzle: &Puzzle,
        checks: Checks,
        report: &mut Report,
    ) -> Result<(), Stopped> {
        let position = &puzzle.position;
        let keys = self.keys(position, puzzle.win_in, checks.all_keys);
        if keys.complete && keys.all.is_empty() {
            let line = checks.details.then(|| self.line(position, puzzle.win_in, Goal::First));
            report.add(Fault::NoDefence { line: line.and_then(Result::ok).flatten().unwrap_or_default() });
        }
        if let Some((key, rival)) = rivals(position, &keys, puzzle.solution.first()) {
            report.add(Fault::Cooked { key, rival, line: Vec::new() });
        }
        let wrong = self.check_solution(puzzle, puzzle.win_in, &keys);
        (report.keys, report.all_keys) = (keys.all, keys.complete);
        wrong?.into_iter().for_each(|fault| report.add(fault));
        keys.complete.ok_or(Stopped)
    }

    fn list_tries(&mut self, puzzle: &Puzzle, report: &mut Report) -> Result<(), Stopped> {
        let within = report.turns.or(puzzle.win_in);
        for turn in self.forcing_turns(&puzzle.position, within) {
            if let Judgement::Refuted(refutation) = self.judge(&puzzle.position, within, &turn)? {
                report.tries.push(Try { turn, refutation });
            }
        }
        Ok(())
    }
}

/// Two keys that are not mirror images. The first is the one in the `intended` turn, if that holds one.
fn rivals(position: &Position, keys: &Keys, intended: Option<&Turn>) -> Option<(Turn, Turn)> {
    let first = keys.distinct.first().filter(|_| keys.distinct.len() > 1)?;
    let key = keys.all.iter().find(|key| intended.is_some_and(|turn| turn.holds(key))).unwrap_or(first);
    let images: Vec<Turn> = position.symmetries().map(|symmetry| symmetry.turn(key)).collect();
    let rival = keys.distinct.iter().find(|other| !images.contains(other))?;
    Some((key.clone(), rival.clone()))
}
