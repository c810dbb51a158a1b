; Object literals. Those that have a name, stand for a module or are returned have members.

; const tuner = { seek() {}, band: "FM" }
(variable_declarator name: (identifier) . value: (object) @scope.type)
(variable_declarator name: (identifier) value: (object (method_definition)) @scope.type)
((variable_declarator
   name: (identifier)
   value: (object (method_definition name: (property_identifier) @name body: (_) @body) @def.method))
  (#set! rebinds))

; Other entries are symbols only at the top of a file, and only if no declared type has them already.
(program
  [(_ (variable_declarator
     name: (identifier) . value: (object (pair key: (property_identifier) @name value: (_) @value) @def.variable)))
   (export_statement (_ (variable_declarator
     name: (identifier) . value: (object (pair key: (property_identifier) @name value: (_) @value) @def.variable))))])
((program
   [(_ (variable_declarator
      name: (identifier) . value: (object (shorthand_property_identifier) @_key @value @def.variable)))
    (export_statement (_ (variable_declarator
      name: (identifier) . value: (object (shorthand_property_identifier) @_key @value @def.variable))))])
  (#spell! @name @_key))
(variable_declarator name: (identifier) . value: (object
  (pair key: (property_identifier) @name value: [(function_expression) (arrow_function)] @value) @def.variable))

; const BANDS = Object.freeze({ fm: 1 })
((lexical_declaration "const" (variable_declarator
   name: (identifier)
   . value: (call_expression function: (_) @_freeze arguments: (arguments . (object
     [(pair key: (property_identifier) @name value: (_) @value) @def.variable
      (method_definition name: (property_identifier) @name body: (_) @body) @def.method]) @scope.type .))))
  (#eq? @_freeze "Object.freeze")
  (#resolves-to? @_freeze "Object.freeze")
  (#set! rebinds))

; { methods: { save() {} } }
(pair key: (property_identifier) value: (object (method_definition)) @scope.type)
((pair
   key: (property_identifier)
   value: (object (method_definition name: (property_identifier) @name body: (_) @body) @def.method))
  (#set! rebinds))

; export default { save() {} }
(export_statement value: (object) @scope.type)
(export_statement value: (object
  [(shorthand_property_identifier) @name @value @alias
   (pair key: (property_identifier) @name value: (identifier) @value) @alias]))
((export_statement value: (object
   [(method_definition name: (property_identifier) @name body: (_) @body) @def.method
    (pair key: (property_identifier) @name value: (_) @value) @def.variable]))
  (#set! rebinds))

; What a named function returns is declared nowhere else, unless a type is written for it. So the entries of
; return { total: 0, clear() {} } are symbols. They are only a shape, which the function may come to give in a way
; that is not followed. An entry that is only a name is left to the patterns below.
([(function_declaration parameters: (_) . body: (_ (return_statement (object
     [(pair key: (property_identifier) @name value: (_) @value) @def.variable @structural
      (method_definition name: (property_identifier) @name body: (_) @body) @def.method]) @scope.type)))
  (variable_declarator name: (identifier) . value: (_ parameters: (_) . body: (_ (return_statement (object
     [(pair key: (property_identifier) @name value: (_) @value) @def.variable @structural
      (method_definition name: (property_identifier) @name body: (_) @body) @def.method]) @scope.type))))]
  (#match? @value "^\\d|[^\\w$]|^(true|false|null|undefined)$")
  (#set! rebinds))

; So is an entry that hands out a variable, other than a closure: const [total] = useState(0); return { total }
([(function_declaration parameters: (_) . body: (_
     (_ (variable_declarator name: (_) @_locals) @_declarator)
     (return_statement (object
       [(shorthand_property_identifier) @value @def.variable @structural
        (pair key: (property_identifier) value: (identifier) @value) @def.variable @structural]))))
  (variable_declarator name: (identifier) . value: (_ parameters: (_) . body: (_
     (_ (variable_declarator name: (_) @_locals) @_declarator)
     (return_statement (object
       [(shorthand_property_identifier) @value @def.variable @structural
        (pair key: (property_identifier) value: (identifier) @value) @def.variable @structural])))))]
  (#not-match? @_declarator "^[^=]*=\\s*(async\\s*)?(<[^()]*>)?([\\w$]+|[(]([^()]|[(][^()]*[)])*[)](:[^=]*)?)\\s*=>")
  (#split! @_locals "(?<_local>[\\w$]+)")
  (#eq? @_local @value)
  (#split! @def.variable "^(?<name>[\\w$]+)"))

; return { dim, fade: dim } passes functions on. The key is spelled anew, so that it still names a field of the type
; that is expected there.
([(variable_declarator name: (identifier) . value: (object
    [(shorthand_property_identifier) @_key @value @alias
     (pair key: (property_identifier) @_key value: (identifier) @value) @alias]))
  (return_statement (object
    [(shorthand_property_identifier) @_key @value @alias
     (pair key: (property_identifier) @_key value: (identifier) @value) @alias]) @scope.type)
  (arrow_function body: (parenthesized_expression (object
    [(shorthand_property_identifier) @_key @value @alias
     (pair key: (property_identifier) @_key value: (identifier) @value) @alias]) @scope.type))]
  (#spell! @name @_key))

; const settings = { ...defaults } has the members of what it spreads.
[(return_statement (object (spread_element)) @scope.type)
 (arrow_function body: (parenthesized_expression (object (spread_element)) @scope.type))]
[(variable_declarator name: (identifier) . value: (object (spread_element (_) @base)))
 (export_statement value: (object (spread_element (_) @base)))
 (return_statement (object (spread_element (_) @base)))
 (arrow_function body: (parenthesized_expression (object (spread_element (_) @base))))]
