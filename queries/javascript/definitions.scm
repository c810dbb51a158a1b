; What only JavaScript's grammar spells this way. The rest is in ../ecmascript.

(class_heritage (_) @ref.inh)
(field_definition property: [(property_identifier) (private_property_identifier)] @name value: (_)? @value) @def.attr

; this.total = 0
((assignment_expression left: (member_expression object: (this) property: (_) @name) right: (_) @value) @def.attr
  (#set! assigns))

; Cart.limit = 10, Cart.prototype.Line = Line. In TypeScript such a member is declared elsewhere.
(program (expression_statement (assignment_expression
  left: (member_expression object: (identifier) @owner property: (_) @name)
  right: [(string) (number) (true) (false) (array) (object) (call_expression) (new_expression) (identifier)] @value)
  @def.attr @static)
  (#match? @owner "^[A-Z]")
  (#not-eq? @name "prototype"))
((assignment_expression
  left: (member_expression
    object: (member_expression object: (_) @owner property: (_) @_prototype) property: (_) @name)
  right: [(string) (number) (true) (false) (array) (object) (new_expression) (identifier)] @value) @def.attr
  (#eq? @_prototype "prototype")
  (#not-eq? @name "constructor"))

; /** @param {Cart} cart */
(((comment) @_doc .
  [(_ parameters: (formal_parameters (identifier) @_parameter @of))
   (_ (_ parameters: (formal_parameters (identifier) @_parameter @of)))
   (_ (_ (_ parameters: (formal_parameters (identifier) @_parameter @of))))])
  (#split! @_doc "@param +[{][?!]?(?<type>(?<inject>[A-Z][\\w.]*))=?[}] +\\[?(?<_name>[\\w$]+)")
  (#eq? @_name @_parameter)
  (#not-any-of? @type "Object" "Any" "Function" "T"))

; /** @returns {Cart} */, /** @type {Cart} */
(((comment) @_doc . [(function_declaration) @of (method_definition) @of (export_statement (function_declaration) @of)])
  (#split! @_doc "@returns? +[{][?!]?(?<returns>(?<inject>[A-Z][\\w.]*))[}]")
  (#not-any-of? @returns "Object" "Any" "Function" "T"))
(((comment) @_doc . [(field_definition) @of (lexical_declaration . (variable_declarator name: (identifier)) @of)])
  (#split! @_doc "@type +[{][?!]?(?<type>(?<inject>[A-Z][\\w.]*))[}]")
  (#not-any-of? @type "Object" "Any" "Function" "T"))

; A type in a comment is parsed as a statement.
(expression_statement [(identifier) (member_expression)] @inner) @same

(formal_parameters
  [(identifier) @name @param
   [(object_pattern) (array_pattern)] @pattern @param
   (assignment_pattern left: (_) @pattern right: (_) @value) @param
   (rest_pattern (_) @pattern) @param.rest])
