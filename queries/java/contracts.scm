; What `review` holds Java code to.

(interface_declaration) @abstract
(modifiers "abstract" @abstract)
(interface_body (method_declaration !body) @abstract)

; Lombok writes members that the class does not declare.
((class_declaration (modifiers [(marker_annotation name: (_) @_name) (annotation name: (_) @_name)])) @wrapped
  (#match? @_name "(^|[.])(Data|Value|Getter|Setter|With)$"))
((class_declaration body: (_ (field_declaration
  (modifiers [(marker_annotation name: (_) @_name) (annotation name: (_) @_name)])))) @wrapped
  (#match? @_name "(^|[.])(Getter|Setter|With|Delegate)$"))
