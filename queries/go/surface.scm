; What runs first, and what other packages may use.

((function_declaration name: (identifier) @_name) @entry (#eq? @_name "main"))

; func Total(), type Cart struct
(([(function_declaration name: (_) @_name)
   (method_declaration name: (_) @_name)
   (method_elem name: (_) @_name)
   (type_spec name: (_) @_name)
   (type_alias name: (_) @_name)
   (const_spec name: (_) @_name)
   (var_spec name: (_) @_name)] @public)
  (#match? @_name "^\\p{Lu}"))

; const (Low = iota; High): each gives the later ones their values.
((const_declaration . (const_spec value: (_) @_first) @implicit) (#match? @_first "\\biota\\b"))
(const_spec !value) @implicit

; type Shape interface { isShape() }: the method is there to keep other types out.
((method_elem name: (_) @_name parameters: (_) @_parameters !result) @implicit
  (#match? @_name "^\\p{Ll}")
  (#eq? @_parameters "()"))

; //export Total is for C, and //go:linkname for another package.
(((comment) @_directive . (function_declaration) @implicit) (#match? @_directive "^//(export|go:linkname) "))

; // @Router /carts [get], // swagger:response cart: these are there for a tool that documents an API.
(((comment) @_tag . [(function_declaration body: (_) @_body) (method_declaration body: (_) @_body)] @implicit)
  (#match? @_tag "^//\\s*@[A-Za-z]")
  (#match? @_body "^[{]\\s*[}]$"))
(((comment) @_tag . (type_declaration) @implicit) (#match? @_tag "^//\\s*swagger:[a-z]"))
