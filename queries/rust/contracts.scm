; What `review` holds Rust code to.

(trait_item) @abstract
(trait_item body: (_ [(function_signature_item) (associated_type) (const_item !value)] @abstract))

; let (width, height) = size();
((let_declaration pattern: (tuple_pattern [(_) "_"] @target) @_targets value: (call_expression) @unpack)
  (#match? @_targets "^[^.]*,[^.]*$"))
