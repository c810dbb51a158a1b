; What Objective-C's expressions and types stand for, beyond those of C.

((identifier) @self (#eq? @self "self"))
((identifier) @super (#eq? @super "super"))
((identifier) @literal @skip (#any-of? @literal "nil" "Nil" "YES" "NO" "_cmd"))
((type_identifier) @self.type (#eq? @self.type "instancetype"))
(available_expression) @skip

; @protocol(Fuelled)
((at_expression
  (call_expression function: (identifier) @skip arguments: (argument_list (identifier) @space.tag)) @unknown)
  (#eq? @skip "protocol"))

; close(socket) is C's, even in a class that has a method `close`.
((call_expression function: (identifier) @root)
  (#any-of? @root
    "accept" "bind" "close" "connect" "exit" "free" "listen" "open" "read" "remove" "rename" "select" "send"
    "shutdown" "signal" "sleep" "socket" "stat" "time" "write")
  (#spell! @name @root))

; ---- Messages

; [self class]
((message_expression receiver: (identifier) @_self . method: (_) @_class .) @self.type @skip
  (#eq? @_self "self")
  (#eq? @_class "class"))

; [Kiln alloc] and [Kiln new] construct the class, and `new` runs its `init`.
((message_expression receiver: (identifier) @ref.call . method: (_) @_makes .)
  (#any-of? @_makes "alloc" "new")
  (#match? @ref.call "^[A-Z]"))
((message_expression receiver: (_) @receiver . method: (_) @key .) @operator (#eq? @key "new") (#set! spelled "init"))

; NSClassFromString(@"Kiln")
((call_expression
  function: (identifier) @_finds
  arguments: (argument_list . (string_literal . (string_content) @word @space.type .)))
  (#eq? @_finds "NSClassFromString"))

; [kiln fire]
(message_expression receiver: (_) @receiver . method: (_) @member @ref.call .) @call

; [kiln heatTo:90 forMinutes:30]. A run cannot put colons between its nodes, so each keyword has a capture.
((message_expression receiver: (_) @receiver . method: (_) @_1 . (_) @arg
   . method: (_)? @_2 . (_)? @arg . method: (_)? @_3 . (_)? @arg . method: (_)? @_4 . (_)? @arg
   . method: (_)? @_5 . (_)? @arg . method: (_)? @_6 . (_)? @arg . method: (_)? @_7 . (_)? @arg
   . method: (_)? @_8 . (_)? @arg . method: (_)? @_9 . (_)? @arg . method: (_)? @_10 . (_)? @arg
   . method: (_)? @_11 . (_)? @arg . method: (_)? @_12 . (_)? @arg) @call
  (#spell! @member @_1 ":" @_2 ":" @_3 ":" @_4 ":" @_5 ":" @_6 ":" @_7 ":" @_8 ":" @_9 ":" @_10 ":" @_11 ":" @_12 ":")
  (#replace! @member ":+" ":")
  (#spell! @ref.call @member))
(message_expression method: (_) @skip . ":")

; [kiln respondsToSelector:@selector(vent)] names a method of the receiver. The regex takes what is in the brackets.
((message_expression receiver: (_) @receiver . method: (_) @_asks . (selector_expression) @_selector)
  (#match? @_asks "^(respondsToSelector|instancesRespondToSelector|performSelector|methodForSelector)")
  (#split! @_selector "[(]\\s*(?<member>[\\w:]+)"))

; [button addTarget:self action:@selector(tap:)] names one of the argument before it.
((message_expression
   method: (_) @_role . (_) @receiver . method: (_) @_key . (selector_expression) @_selector)
  (#match? @_role "([Tt]arget|Observer|Delegate)$")
  (#match? @_key "([Aa]ction|[Ss]elector)$")
  (#split! @_selector "[(]\\s*(?<member>[\\w:]+)"))

; Any other selector may be any class's.
((selector_expression "@selector" @receiver) @_selector (#split! @_selector "[(]\\s*(?<member>[\\w:]+)"))

; ---- Properties

; [kiln setShelf:top] uses the property `shelf`, and [kiln setURL:place] uses `URL`.
((message_expression receiver: (_) @receiver . method: (_) @_setter . (_) .)
  (#split! @_setter "^set(?<member>[A-Z](?:[a-z]\\w*)?)$")
  (#inflect! @member "uncapital")
  (#spell! @space.value @member))
((message_expression receiver: (_) @receiver . method: (_) @_setter . (_) .)
  (#split! @_setter "^set(?<member>(?<space.value>[A-Z][A-Z0-9]\\w*))$"))

; kiln.shelf = top runs `setShelf:` if that is written out, and kiln.shelf runs `shelf`.
((assignment_expression
  left: (field_expression argument: (_) @receiver operator: "." field: (_) @key) @operator
  right: (_) @arg)
  (#inflect! @key "capital")
  (#set! spelled "set{}:"))
(field_expression argument: (_) @receiver operator: "." field: (_) @key) @operator

; Unless something is called `_shelf`, that is the variable behind the property `shelf`. `_URL` is that of `URL`.
([(message_expression receiver: (identifier) @word @same) (message_expression ":" . (identifier) @word @same)
  (message_expression "," . (identifier) @word @same) (initializer_list (identifier) @word @same)
  (field_expression argument: (identifier) @word @same) (subscript_expression (identifier) @word @same)
  (assignment_expression (identifier) @word @same) (init_declarator value: (identifier) @word @same)
  (return_statement (identifier) @word @same) (argument_list (identifier) @word @same)
  (call_expression function: (identifier) @word @same) (cast_expression value: (identifier) @word @same)
  (binary_expression (identifier) @word @same) (unary_expression (identifier) @word @same)
  (update_expression (identifier) @word @same) (pointer_expression (identifier) @word @same)
  (conditional_expression (identifier) @word @same) (parenthesized_expression (identifier) @word @same)
  (for_statement "in" . (identifier) @word @same) (synchronized_statement (identifier) @word @same)
  (for_statement condition: (identifier) @word @same) (comma_expression (identifier) @word @same)
  (initializer_pair value: (identifier) @word @same) (throw_statement (identifier) @word @same)
  (array_declarator size: (identifier) @word @same) (at_expression (identifier) @word @same)
  (array_literal (identifier) @word @same) (dictionary_pair (identifier) @word @same)]
  (#match? @word "^_([a-z]|[A-Z]{2})")
  (#replace! @word "^_" "")
  (#spell! @inner @word)
  (#set! spelled "_{}"))

; self->_shelf
((field_expression argument: (_) @receiver operator: "->" field: (_) @name) @member
  (#match? @name "^_([a-z]|[A-Z]{2})")
  (#replace! @name "^_" "")
  (#set! spelled "_{}"))

; ---- Types

; id<Fuelled> has the protocol's members, and Oven<Fuelled> the class's too.
(typedefed_specifier (protocol_reference_list (identifier) @inner)) @either
((generic_specifier . (type_identifier) @inner @_class (type_name . (type_identifier) @inner @space.tag .)) @either
  (#not-match? @_class "(Array|Dictionary|Set|Table|Cache|Enumerator)$"))
(generic_specifier (type_identifier) @inner (type_name)+ @arg) @generic

; #define View NSView
(preproc_arg . (expression_statement . (identifier) @inner .)) @same

; Shelf *(^)(int)
(method_type (type_name
  [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type)] @returns
  [(abstract_function_declarator) (abstract_pointer_declarator (abstract_function_declarator))]) @function)
(method_type (type_name) @inner) @same
(type_name [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type)] @inner) @same
[(method_definition (method_type) @ref.ret) (method_declaration (method_type) @ref.ret)]
[(method_parameter (method_type) @ref.par)
 (struct_declaration [(type_identifier) (generic_specifier) (typedefed_specifier)] @ref.par)
 (declaration type: [(generic_specifier) (typedefed_specifier)] @ref.par)
 (for_statement type: (_) @ref.par)]

; ---- Values

; shelves[0] is an element, unless `shelves` is a C array.
((subscript_expression argument: (_) @inner) @same (#set! via "objectAtIndexedSubscript:"))
((subscript_expression argument: (_) @receiver "[" @key index: (_) @arg) @operator
  (#set! spelled "objectAtIndexedSubscript: objectForKeyedSubscript:"))

; spare ?: shelf
(conditional_expression condition: (_) @inner !consequence alternative: (_) @inner) @either

(block_literal (compound_statement) @body) @function
((array_literal) @list (#set! type "NSArray"))
((dictionary_literal) @literal (#set! type "NSDictionary"))
((string_literal) @literal (#match? @literal "^@") (#set! type "NSString"))
((at_expression) @literal (#set! type "NSNumber"))
