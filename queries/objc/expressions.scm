; What Objective-C's expressions and types stand for, beyond those of C.

((identifier) @self (#eq? @self "self"))
((identifier) @super (#eq? @super "super"))
((identifier) @literal @skip (#any-of? @literal "nil" "Nil" "YES" "NO" "_cmd"))
((type_identifier) @self.type (#eq? @self.type "instancetype"))
(at_expression (call_expression function: (identifier) @skip (#eq? @skip "protocol")))

; Unless something is called `_shelf`, that is the variable behind the property `shelf`.
([(message_expression (identifier) @word @same) (field_expression argument: (identifier) @word @same)
  (assignment_expression (identifier) @word @same) (return_statement (identifier) @word @same)
  (argument_list (identifier) @word @same) (binary_expression (identifier) @word @same)]
  (#match? @word "^_[a-z]")
  (#replace! @word "^_" "")
  (#spell! @inner @word)
  (#set! spelled "_{}"))

; ---- Messages

; [kiln fire]
(message_expression receiver: (_) @receiver . method: (_) @member @ref.call .) @call

; [kiln heatTo:90 forMinutes:30]. A run cannot put colons between its nodes, so each keyword has a capture.
((message_expression receiver: (_) @receiver . method: (_) @_1 . (_) @arg
   . method: (_)? @_2 . (_)? @arg . method: (_)? @_3 . (_)? @arg . method: (_)? @_4 . (_)? @arg
   . method: (_)? @_5 . (_)? @arg . method: (_)? @_6 . (_)? @arg . method: (_)? @_7 . (_)? @arg
   . method: (_)? @_8 . (_)? @arg . method: (_)? @_9 . (_)? @arg) @call
  (#spell! @member @_1 ":" @_2 ":" @_3 ":" @_4 ":" @_5 ":" @_6 ":" @_7 ":" @_8 ":" @_9 ":")
  (#replace! @member ":+" ":")
  (#spell! @ref.call @member))
(message_expression method: (_) @skip . ":")

; ---- Types

; id<Fuelled> has the protocol's members.
(typedefed_specifier (protocol_reference_list (identifier) @inner)) @either
(generic_specifier (type_identifier) @inner (type_name)+ @arg) @generic
(method_type (type_name) @inner) @same
(type_name [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type)] @inner) @same
[(method_definition (method_type) @ref.ret) (method_declaration (method_type) @ref.ret)]
[(method_parameter (method_type) @ref.par)
 (struct_declaration [(type_identifier) (generic_specifier) (typedefed_specifier)] @ref.par)
 (declaration type: [(generic_specifier) (typedefed_specifier)] @ref.par)
 (for_statement type: (_) @ref.par)]

; ---- Values

(block_literal (compound_statement) @body) @function
((array_literal) @list (#set! type "NSArray"))
((dictionary_literal) @literal (#set! type "NSDictionary"))
((string_literal) @literal (#match? @literal "^@") (#set! type "NSString"))
