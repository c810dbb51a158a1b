; What runs first, what code elsewhere may use, and what overrides.

; public static void main(String[] arguments)
((method_declaration (modifiers "static") name: (identifier) @_name) @entry (#eq? @_name "main"))

(modifiers ["public" "protected"] @public)
(interface_body (_) @public)
(annotation_type_body (_) @public)
(modifiers "private" @internal)
((marker_annotation name: (_) @_name) @override (#any-of? @_name "Override" "java.lang.Override"))

; Whoever reads an annotation asks for its elements by name.
(annotation_type_element_declaration) @entry

; public String getCity(), public void setCity(String city): templates, serialisers and containers know only `city`.
((method_declaration (modifiers "public") name: (_) @_name parameters: (_) @_parameters) @implicit
  (#match? @_name "^(get|is)[A-Z]")
  (#eq? @_parameters "()"))
((method_declaration (modifiers "public") name: (_) @_name parameters: (formal_parameters . (_) .)) @implicit
  (#match? @_name "^set[A-Z]"))
