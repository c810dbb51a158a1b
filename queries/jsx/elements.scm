; JSX. A tag with a small first letter is the platform's, not a component.

(jsx_closing_element) @skip
([(jsx_opening_element name: (identifier) @skip) (jsx_self_closing_element name: (identifier) @skip)] (#match? @skip "^[a-z]"))
[(jsx_opening_element name: (_) @ref.call) (jsx_self_closing_element name: (_) @ref.call)]
(jsx_namespace_name) @skip
(jsx_expression) @same
([(jsx_element) (jsx_self_closing_element)] @literal (#set! type "Element"))
