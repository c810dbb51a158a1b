//! The symbol that a provider offers.

use super::LinkAt;
use crate::model::{ArgumentForm, Expression, ExpressionId, FileId, Key, LinkRole, Symbol};
use crate::resolve::solver::{Asker, Links};
use crate::resolve::world::World;

/// As in `login_required(cached(View.as_view()))`.
const DEEPEST_WRAPPER: usize = 8;

impl<'v> Links<'_, 'v> {
    /// That of its value, or else the symbol that it is written in. A closure that is no symbol counts as that one too.
    pub(super) fn offered(&mut self, at: LinkAt) -> Option<Symbol> {
        let link = self.world.link(at);
        let holder = link.holder.map(|definition| Symbol { file: at.file, definition });
        let Some(value) = link.value else { return holder };
        let is_closure = matches!(self.world.body(at.file).expression(value), Expression::Function(_));
        self.symbol_in(at.file, value, 0).or(holder.filter(|_| is_closure))
    }

    /// The project's symbol that an expression names, wraps or is made by.
    pub(super) fn symbol_in(&mut self, file: FileId, id: ExpressionId, depth: usize) -> Option<Symbol> {
        let (body, depth) = (self.world.body(file), (depth < DEEPEST_WRAPPER).then_some(depth + 1)?);
        match *body.expression(id) {
            Expression::Function(signature) => self.world.symbol_with(file, signature),
            Expression::Local { value: Some(inner), .. }
            | Expression::Provided { then: inner, .. }
            | Expression::Via { inner, .. } => self.symbol_in(file, inner, depth),
            Expression::Call { callee, ref arguments, .. } => {
                let mut wrapped = arguments.iter().filter(|argument| argument.form == ArgumentForm::Positional);
                let is_runnable = |world: &World, symbol: &Symbol| !world.definition(*symbol).kind.is_value();
                let wrapped = wrapped.find_map(|argument| {
                    self.symbol_in(file, argument.value, depth).filter(|symbol| is_runnable(&self.world, symbol))
                });
                let receiver = if let Expression::Member { receiver, .. } = *body.expression(callee) {
                    Some(receiver)
                } else {
                    None
                };
                let class = receiver.and_then(|receiver| self.symbol_in(file, receiver, depth));
                let class = class.filter(|class| self.world.definition(*class).kind.is_type());
                let made_by = self.symbol_in(file, callee, depth);
                wrapped.or(class.filter(|_| made_by.is_none())).or(made_by)
            }
            _ => {
                let found = self.inference().find(file, id);
                let symbol = self.world.own_symbol(&found)?;
                self.names().implementations(symbol).first().copied()
            }
        }
    }

    /// The spaces in which a symbol is provided by these files, or by way of another space.
    pub fn spaces_offering(&mut self, symbol: Symbol, files: &[FileId], names: &[&str]) -> Vec<&'v str> {
        let (world, mut spaces) = (self.world.clone(), Vec::new());
        let providing = world.view.files_with(Key::provides(""));
        for at in
            files.iter().filter(|file| providing.binary_search(file).is_ok()).flat_map(|file| world.links_in(*file))
        {
            let link = world.link(at);
            let is_candidate = link.role == LinkRole::Provide
                && !spaces.contains(&world.space_of(at))
                && match link.value {
                    Some(value) => at.file == symbol.file || world.names_any(at.file, value, names, 0),
                    None => at.file == symbol.file && link.holder == Some(symbol.definition),
                };
            if is_candidate && self.standing(at).is_some() && self.aside(|links| links.offered(at)).0 == Some(symbol) {
                spaces.push(world.space_of(at));
            }
        }
        for inner in spaces.clone() {
            for at in world.view.files_with(Key::passes_on(inner)).into_iter().flat_map(|file| world.links_in(file)) {
                let is_new = world.link(at).role == LinkRole::Provide && !spaces.contains(&world.space_of(at));
                spaces.extend(is_new.then(|| world.space_of(at)));
            }
        }
        spaces
    }
}

impl World<'_> {
    /// Whether [`Links::symbol_in`] could come to a symbol of one of these names. It resolves nothing.
    fn names_any(&self, file: FileId, id: ExpressionId, names: &[&str], depth: usize) -> bool {
        let (body, inside) =
            (self.body(file), |inner| depth < DEEPEST_WRAPPER && self.names_any(file, inner, names, depth + 1));
        match *body.expression(id) {
            Expression::Name { name, .. } | Expression::Key { name, .. } => names.contains(&body.names.get(name)),
            Expression::Member { receiver, name, .. } => names.contains(&body.names.get(name)) || inside(receiver),
            Expression::Local { value: Some(inner), .. }
            | Expression::Provided { then: inner, .. }
            | Expression::Via { inner, .. } => inside(inner),
            Expression::Call { callee, ref arguments, .. } => {
                inside(callee) || arguments.iter().any(|argument| inside(argument.value))
            }
            Expression::Otherwise(..) | Expression::Wiring { .. } | Expression::Import(_) => true,
            _ => false,
        }
    }
}
