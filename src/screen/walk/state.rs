//! The shell's directory and variables, as far as they can be known.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::screen::paths::Mount;
use crate::screen::value::{Choices, UNKNOWN, UNSET, one, widen};

/// Cheap to copy, as every subshell and branch takes one.
#[derive(Clone)]
pub struct State {
    pub cwd: Rc<Choices>,
    pub previous: Rc<Choices>,
    pub parameters: Rc<[String]>,
    pub variables: Rc<BTreeMap<String, Choices>>,
    pub exported: Rc<BTreeSet<String>>,
    /// The shell is on another machine or in a container, so our environment does not apply.
    pub elsewhere: bool,
    /// The folders of this machine that can be reached from there.
    pub mounts: Rc<[Mount]>,
}

impl State {
    pub fn at(cwd: String) -> Self {
        Self {
            cwd: Rc::new(one(cwd)),
            previous: Rc::new(one(UNKNOWN)),
            parameters: Rc::default(),
            variables: Rc::default(),
            exported: Rc::default(),
            elsewhere: false,
            mounts: Rc::default(),
        }
    }

    pub fn elsewhere(mounts: Vec<Mount>) -> Self {
        Self { elsewhere: true, mounts: mounts.into(), ..Self::at(UNKNOWN.to_string()) }
    }

    /// Becomes the state of a new shell, which has only the variables that were exported.
    pub fn inherit(&mut self, env: &BTreeMap<String, String>) {
        let exported = &self.exported;
        Rc::make_mut(&mut self.variables).retain(|name, _| exported.contains(name) || env.contains_key(name));
    }

    pub fn size(&self) -> usize {
        self.variables.values().flatten().map(|value| value.len() + 16).sum()
    }

    /// Widens this state to include `other`'s possible values, and returns the cost for the budget.
    pub fn merge(&mut self, other: &Self, env: &BTreeMap<String, String>) -> usize {
        let mut cost = 0;
        if self.cwd != other.cwd {
            cost += other.cwd.iter().map(|cwd| cwd.len() + self.cwd.len()).sum::<usize>();
            widen(Rc::make_mut(&mut self.cwd), other.cwd.iter().cloned());
        }
        if Rc::ptr_eq(&self.variables, &other.variables) {
            return cost;
        }
        for (name, choices) in Rc::make_mut(&mut self.variables) {
            let inherited = || one(env.get(name).cloned().unwrap_or_else(|| UNSET.to_string()));
            widen(choices, other.variables.get(name).cloned().unwrap_or_else(inherited));
        }
        cost + self.size()
    }

    /// After one pass of a loop, adds `UNKNOWN` to each variable that changed. True if any, or the cwd, did.
    pub fn unsettle(&mut self, before: &Self) -> bool {
        let mut changed = self.cwd.len() > before.cwd.len();
        if !Rc::ptr_eq(&self.variables, &before.variables) {
            for (name, choices) in Rc::make_mut(&mut self.variables) {
                if before.variables.get(name).is_some_and(|earlier| earlier.len() < choices.len()) {
                    widen(choices, one(UNKNOWN));
                    changed = true;
                }
            }
        }
        changed
    }
}
