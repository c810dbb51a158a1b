//! Gives each definition its extent, type and value, and each scope its bases.

use smallvec::SmallVec;

use super::Describer;
use crate::extract::captures::Labels;
use crate::extract::outline::{DefinitionDraft, Extent};
use crate::language::query::{Capture, NodeId};
use crate::model::{Definition, DefinitionId, Expression, ExpressionId, Marks, Space, Span, Usage};

/// How many of a variable's assignments say what it may hold.
const MOST_ASSIGNED_VALUES: usize = 6;

impl<'a> Describer<'a> {
    pub(super) fn describe_definitions(&mut self) {
        let mut decorators: Vec<_> =
            self.analysis.order.iter().copied().filter(|node| self.roles.has(*node, Labels::DECORATOR)).collect();
        decorators.sort_by_key(|node| self.tree[*node].end);
        for index in 0..self.outline.definitions.len() {
            if self.outline.definitions[index].settled.is_some() {
                let definition = self.describe(index, &decorators);
                self.interface.definitions.push(definition);
            }
        }
    }

    fn describe(&mut self, index: usize, decorators: &[NodeId]) -> Definition {
        let (declared_type, value) = self.type_and_value(index);
        let draft = &self.outline.definitions[index];
        let role = &self.declarations.list[draft.declaration as usize].role;
        let Extent { span, doc, .. } = self.outline.extent(role.node);
        let name_start = self.tree[draft.name_node.unwrap_or(role.node)].start;
        let before_name = &decorators[..decorators.partition_point(|node| self.tree[*node].end <= name_start)];
        let own_decorators = before_name.iter().rev().take_while(|node| self.tree[**node].start >= span.start);
        let own_decorators: Vec<_> =
            own_decorators.map(|node| self.roles.items(*node).next().unwrap_or(*node)).collect();
        let after_decorators = before_name.last().map_or(0, |last| self.tree[*last].end).max(span.start);
        let header_end = draft.body.map_or(span.end(), |body| {
            let mut before = std::iter::successors(self.tree[body].previous, |node| self.tree[*node].previous);
            before.find(|node| !self.tree[*node].extra).map_or(self.tree[body].start, |node| self.tree[node].end)
        });
        let header = Span::between(after_decorators, header_end).of(self.analysis.text);
        let header_start = after_decorators + (header.len() - header.trim_start().len()) as u32;
        let docstring = role.part(Capture::Doc).map(|doc| Span::between(self.tree[doc].start, self.tree[doc].end));
        Definition {
            name: draft.name.to_string(),
            kind: draft.kind,
            marks: draft.marks | self.doubt_marks(role.node),
            space: draft.name_node.map_or(Space::Any, |name| self.roles.space(name)),
            parent: self.outline.settled_definition(draft.parent),
            scope: self.outline.draft(draft.scope).settled,
            own_scope: draft.own_scope.map(|scope| self.outline.draft(scope).settled),
            start_line: self.analysis.line_of(span.start),
            end_line: self.analysis.last_line(span.end()).max(self.analysis.line_of(name_start)),
            name_line: self.analysis.line_of(name_start),
            name_span: draft
                .name_node
                .map_or(Span::between(name_start, name_start), |name| self.analysis.name_span(name)),
            span,
            header: Span { start: header_start, length: header.trim().len() as u32 },
            doc: docstring.or(doc),
            declared_type,
            value,
            text: role.part(Capture::Value).filter(|_| draft.step.is_none()).and_then(|value| self.short_string(value)),
            signature: draft.signature,
            decorators: own_decorators.into_iter().rev().map(|node| self.expression(node)).collect(),
        }
    }

    /// Records which marks of the next definition rest on a proviso.
    fn doubt_marks(&mut self, node: NodeId) -> Marks {
        let (id, known) = (DefinitionId::new(self.interface.definitions.len()), self.body.doubted_marks.len());
        let declarations = self.declarations;
        let sources =
            std::iter::once(node).chain(self.outline.wrappers(node)).flat_map(|node| declarations.mark_sources(node));
        let provisos: Vec<_> = sources.map(|(mark, source)| (*mark, self.proviso(*source))).collect();
        let certain: Marks = provisos.iter().filter(|(_, proviso)| proviso.is_none()).map(|(mark, _)| *mark).collect();
        let doubted = provisos
            .into_iter()
            .filter_map(|(mark, proviso)| Some((id, mark, proviso.filter(|_| !certain.contains(mark))?)));
        self.body.doubted_marks.extend(doubted);
        if self.body.doubted_marks.len() > known { Marks::DOUBTED } else { Marks::empty() }
    }

    fn type_and_value(&mut self, index: usize) -> (Option<ExpressionId>, Option<ExpressionId>) {
        let repeats = self.outline.definitions[index].assignments.iter().copied();
        let drafts: SmallVec<[usize; 2]> = std::iter::once(index).chain(repeats).take(MOST_ASSIGNED_VALUES).collect();
        let (mut declared_type, mut values) = (None, SmallVec::<[_; 2]>::new());
        for draft in drafts {
            let DefinitionDraft { declaration, step, kind, .. } = self.outline.definitions[draft];
            let role = &self.declarations.list[declaration as usize].role;
            if let Some(step) = step {
                values.push(self.share(step));
                continue;
            }
            let is_result = kind.is_function() && role.part(Capture::Value).is_none();
            if let Some(typed) = role.part(Capture::Type).filter(|_| declared_type.is_none() && !is_result) {
                declared_type = Some(self.expression(typed));
            }
            match role.properties.spelled.as_deref() {
                Some(spelled) => {
                    let name = spelled.replace("{}", &self.outline.definitions[draft].name).into();
                    values.push(self.own_member(role.node, Expression::This, name, Usage::Plain));
                }
                None => values.extend(self.given_value(role)),
            }
        }
        let value = match values[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(self.shared_expression(Expression::Either(values.as_slice().into()))),
        };
        (declared_type, value)
    }

    pub(super) fn describe_scopes(&mut self) {
        for index in 0..self.outline.scopes.len() {
            let draft = &self.outline.scopes[index];
            if !draft.needed && draft.definition.is_none_or(|id| self.outline.definitions[id.index()].settled.is_none())
            {
                continue;
            }
            let (settled, extended, bases) = (draft.settled, draft.extended, draft.bases.clone());
            let header = draft
                .parent
                .map(|parent| self.outline.draft(parent))
                .filter(|parent| parent.header && parent.definition.is_none());
            let parameters = header.iter().flat_map(|header| &header.type_parameters).chain(&draft.type_parameters);
            let parameters: Vec<u32> = parameters.copied().collect();
            let receiver = draft.receiver.filter(|_| !draft.rebinds).map(Expression::Receiver);
            let extended = extended
                .map(|owner| self.expression(owner))
                .or(receiver.map(|receiver| self.shared_expression(receiver)));
            let bases = bases.into_iter().map(|base| self.expression(base)).collect();
            let type_parameters = parameters.into_iter().map(|binding| self.local(binding)).collect();
            let scope = &mut self.interface.scopes[settled.index()];
            (scope.extended, scope.bases, scope.type_parameters) = (extended, bases, type_parameters);
        }
        for index in 0..self.interface.imports.len() {
            self.interface.imports[index].scope = self.outline.draft(self.interface.imports[index].scope).settled;
        }
        for index in 0..self.outline.alias_values.len() {
            self.interface.aliases[index].scope = self.outline.draft(self.interface.aliases[index].scope).settled;
            self.interface.aliases[index].value = self.expression(self.outline.alias_values[index]);
        }
    }
}
