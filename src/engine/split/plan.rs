//! The tree of a split search, and the choice of its next jobs.

use std::collections::BTreeMap;

use super::candidates::after;
use super::job::{Finding, Job, Outcome};
use super::{SplitError, merge};
use crate::game::{Attack, Color, Point, Position, Turn};
use crate::proof::{Proof, ProofFile};
use crate::search::Question;

/// Each new try at a position has this many times the nodes of the last.
const GROWTH: u64 = 4;
/// A stone that is in this many unanswered pairs is worth a job alone, whose zone may cover them all.
const CROWD: usize = 6;

/// How a [`Plan`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There are jobs to do or to wait for.
    Open,
    /// The attacker wins, by this proof, which the checker has accepted.
    Won(Proof),
    /// The attacker has no win. Only a job on the whole question shows that.
    NoWin,
}

/// One question, split into positions.
#[derive(Debug)]
pub struct Plan {
    attacker: Color,
    attack: Attack,
    /// The nodes of a position's first job.
    job_nodes: u64,
    /// The root first, and each part after its parent.
    parts: Vec<Part>,
}

/// A position, with either side to move.
#[derive(Debug)]
struct Part {
    position: Position,
    within: Option<u32>,
    /// The part before it, and the turn from there, which may leave out free stones.
    parent: Option<usize>,
    turn: Turn,
    /// The `vcf` win that makes `turn` a `vct` one.
    menace: Option<Proof>,
    children: Vec<usize>,
    standing: Standing,
    /// The nodes of its next job.
    nodes: u64,
    /// The nodes that its jobs and all below it have taken.
    spent: u64,
    is_running: bool,
}

impl Plan {
    /// Starts a search in which a position is split once it has taken `job_nodes` nodes. The game must not be over.
    pub fn new(question: Question, job_nodes: u64) -> Self {
        let Question { position, attacker, attack, within } = question;
        let mut plan = Self { attacker, attack, job_nodes: job_nodes.max(1), parts: Vec::new() };
        plan.parts.push(Part::new(position.clone(), within, plan.job_nodes));
        plan
    }

    /// The nodes that the jobs have reported.
    pub fn spent(&self) -> u64 {
        self.parts[0].spent
    }

    /// How the question stands. A win is checked each time that it is asked for.
    pub fn standing(&self) -> Result<Standing, SplitError> {
        if let Standing::Won(proof) = &self.parts[0].standing {
            proof.verify()?;
        }
        Ok(self.parts[0].standing.clone())
    }

    /// Up to `most` jobs that are not under way, the most promising first. Each must be reported in the end.
    pub fn jobs(&mut self, most: usize) -> Vec<Job> {
        // Proof numbers in nodes: what it would take to win each part, if every next job succeeded.
        let mut costs = vec![0; self.parts.len()];
        for index in (0..self.parts.len()).rev() {
            costs[index] = self.split_cost(index, &costs).min(self.parts[index].nodes);
        }
        let mut chosen = Vec::new();
        self.choose(0, &costs, most, &mut chosen);
        let start = |index: usize| {
            self.parts[index].is_running = true;
            let Part { nodes, ref children, .. } = self.parts[index];
            Job::new(index, self.question(index), nodes, self.is_attacking(index) && children.is_empty())
        };
        chosen.into_iter().map(start).collect()
    }

    /// Takes in what came of a job.
    pub fn report(&mut self, outcome: Outcome) -> Result<(), SplitError> {
        let Outcome { part: index, nodes, finding } = outcome;
        let part = self.parts.get_mut(index).filter(|part| part.is_running).ok_or(SplitError::Stray)?;
        (part.is_running, part.nodes) = (false, part.nodes.saturating_mul(GROWTH));
        let is_whole = part.children.is_empty();
        let mut is_wanted = true;
        let mut above = Some(index);
        while let Some(part) = above.map(|index| &mut self.parts[index]) {
            part.spent += nodes;
            is_wanted &= part.standing == Standing::Open;
            above = part.parent;
        }
        let read = |text: String| ProofFile::read(text.as_bytes()).map(|file| file.proof);
        match finding {
            _ if !is_wanted => Ok(()),
            Finding::Win(text) => self.settle(index, Standing::Won(read(text)?)),
            Finding::NoWin => self.settle(index, Standing::NoWin),
            Finding::Open(turns) if self.is_attacking(index) => {
                for (turn, menace) in turns {
                    self.add(index, turn, menace.map(read).transpose()?);
                }
                Ok(())
            }
            Finding::Open(_) if is_whole => self.list_defences(index),
            Finding::Open(_) => Ok(()),
        }
    }

    fn question(&self, index: usize) -> Question<'_> {
        let Part { position, within, .. } = &self.parts[index];
        Question { position, attacker: self.attacker, attack: self.attack, within: *within }
    }

    fn is_attacking(&self, index: usize) -> bool {
        self.parts[index].position.to_move() == self.attacker
    }

    fn open_children(&self, index: usize) -> impl Iterator<Item = usize> {
        self.parts[index]
            .children
            .iter()
            .copied()
            .filter(|&child| self.parts[child].standing == Standing::Open)
    }

    /// The cost of winning a part through its children: the cheapest attack, or every defence.
    fn split_cost(&self, index: usize, costs: &[u64]) -> u64 {
        let costs = self.open_children(index).map(|child| costs[child]);
        let cost = if self.is_attacking(index) { costs.min() } else { costs.reduce(u64::saturating_add) };
        cost.unwrap_or(u64::MAX)
    }

    fn choose(&self, index: usize, costs: &[u64], most: usize, chosen: &mut Vec<usize>) {
        let part = &self.parts[index];
        if part.standing != Standing::Open {
            return;
        }
        // A new try at the whole position waits until the parts below have had as many nodes, so it wastes at most
        // a share of the work, and yet no position is put off for ever.
        let mut children: Vec<usize> = self.open_children(index).collect();
        if !part.is_running
            && chosen.len() < most
            && (children.is_empty() || part.spent >= GROWTH * part.nodes)
        {
            chosen.push(index);
        }
        // What a turn has had counts against it. Among defences, the hardest is the likeliest to hold.
        children.sort_by_key(|&child| costs[child].saturating_add(self.parts[child].spent / GROWTH));
        if !self.is_attacking(index) {
            children.reverse();
        }
        for child in children {
            if chosen.len() < most {
                self.choose(child, costs, most, chosen);
            }
        }
    }

    fn add(&mut self, parent: usize, turn: Turn, menace: Option<Proof>) {
        let Question { position, within, .. } = self.question(parent);
        let within = within.map(|turns| turns.saturating_sub(self.is_attacking(parent).into()));
        let part = Part::new(after(position, &turn), within, self.job_nodes);
        let index = self.parts.len();
        self.parts.push(Part { parent: Some(parent), turn, menace, ..part });
        self.parts[parent].children.push(index);
    }

    fn settle(&mut self, index: usize, standing: Standing) -> Result<(), SplitError> {
        self.parts[index].standing = standing;
        let part = &self.parts[index];
        let Some(parent) = part.parent else { return Ok(()) };
        match (&part.standing, self.is_attacking(parent)) {
            (Standing::Won(rest), true) => {
                let proof = merge::attack(self.question(parent), &part.turn, part.menace.as_ref(), rest);
                self.settle(parent, Standing::Won(proof))
            }
            (Standing::Won(_), false) if self.open_children(parent).next().is_none() => {
                self.list_defences(parent)
            }
            (Standing::NoWin, false) if parent > 0 => self.settle(parent, Standing::NoWin),
            // In some games a short defence may hold though no whole one does, so the root's own job must say.
            (Standing::NoWin, false) => {
                for child in self.open_children(parent).collect::<Vec<_>>() {
                    self.parts[child].standing = Standing::NoWin;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// With every listed defence answered, lists more, or else settles the part.
    fn list_defences(&mut self, index: usize) -> Result<(), SplitError> {
        let children = || self.parts[index].children.iter().map(|&child| &self.parts[child]);
        let answers = children().filter_map(|child| match &child.standing {
            Standing::Won(proof) => Some((&child.turn, proof)),
            _ => None,
        });
        let proof = merge::defence(self.question(index), answers);
        let gaps = proof.unanswered()?;
        if gaps.is_empty() {
            // With no reply to answer, the part's own job is as quick, and it also sees the ways to a draw.
            let is_split = children().next().is_some();
            return if is_split { self.settle(index, Standing::Won(proof)) } else { Ok(()) };
        }
        let listed: Vec<&Turn> = children().map(|child| &child.turn).collect();
        for reply in next_defences(&proof.position, self.attacker, &listed, gaps) {
            self.add(index, reply, None);
        }
        Ok(())
    }
}

impl Part {
    fn new(position: Position, within: Option<u32>, nodes: u64) -> Self {
        let (parent, turn, menace, children) = (None, Turn::pass(), None, Vec::new());
        let standing = Standing::Open;
        Self {
            position,
            within,
            parent,
            turn,
            menace,
            children,
            standing,
            nodes,
            spent: 0,
            is_running: false,
        }
    }
}

/// The fewest stones first, since the answer to a short defence covers most of the turns that hold it.
fn next_defences(position: &Position, attacker: Color, listed: &[&Turn], gaps: Vec<Turn>) -> Vec<Turn> {
    let is_quiet = crate::board::threats(position, attacker) == 0;
    if listed.is_empty() && is_quiet && !position.game().has_gravity() {
        return vec![Turn::pass()];
    }
    let mut counts: BTreeMap<Point, usize> = BTreeMap::new();
    gaps.iter().flat_map(|gap| gap.iter()).for_each(|&point| *counts.entry(point).or_default() += 1);
    counts.retain(|&point, _| !listed.iter().any(|reply| ***reply == [point]));
    let least = CROWD.max(counts.values().max().map_or(0, |most| most / 2));
    let crowded = counts.into_iter().filter(|&(_, count)| count >= least);
    let singles: Vec<Turn> = crowded.map(|(point, _)| Turn::from_iter([point])).collect();
    if singles.is_empty() { gaps } else { singles }
}
