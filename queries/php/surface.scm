; What code elsewhere may not use.

((visibility_modifier) @internal (#eq? @internal "private"))

; function getCity(), function setCity($city): templates, forms and serialisers know only `city`.
((method_declaration (visibility_modifier) @_visibility name: (_) @_name parameters: (_) @_parameters) @implicit
  (#eq? @_visibility "public")
  (#match? @_name "^(get|is|has)[A-Z]")
  (#eq? @_parameters "()"))
((method_declaration (visibility_modifier) @_visibility name: (_) @_name parameters: (_ . (_) .)) @implicit
  (#eq? @_visibility "public")
  (#match? @_name "^set[A-Z]"))

; $title = 'Cart'; outside a function may be meant for a file that this one includes, or one that includes it.
(program (expression_statement (assignment_expression left: (variable_name)) @implicit))

; class Carts extends Controller { public function show() }: many routers take the method's name from the URL.
((class_declaration (base_clause) @_base
    body: (_ (method_declaration (visibility_modifier) @_visibility) @implicit))
  (#match? @_base "Controller$")
  (#eq? @_visibility "public"))
