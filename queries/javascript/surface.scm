; What is used without its name.

; /*! jQuery v3 */, @licstart, webpack's /******/: a banner that minifiers keep marks a copy of a library or a bundle.
((program . (comment) @_banner (_ (variable_declarator) @implicit))
  (#match? @_banner "^/[*](!|[*]{5}/|[*\\s]*@(licstart|preserve))"))
((program . (comment) @_banner [(function_declaration) (class_declaration)] @implicit)
  (#match? @_banner "^/[*](!|[*]{5}/|[*\\s]*@(licstart|preserve))"))
((program . (comment) @_banner (class_declaration body: (_ (method_definition) @implicit)))
  (#match? @_banner "^/[*](!|[*]{5}/|[*\\s]*@(licstart|preserve))"))
