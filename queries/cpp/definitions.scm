; What C++ code declares. Patterns are not anchored, because unexpanded macros leave errors inside definitions.

(comment) @doc
((preproc_include path: [(string_literal) (system_lib_string)] @import.file) @import (#set! bind "include"))

; A macro is seen by the files that include it, whatever namespace it is written in.
((preproc_function_def name: (_) @name value: (_)? @body @result) @def.macro @private @global
  (#set! function)
  (#set! hoist))
((preproc_def name: (_) @name value: (_)? @value) @def.macro @private @global (#set! hoist))
(preproc_def value: (_) @scope.block)
(preproc_params [(identifier) @name @param "..." @param.rest])

; ---- Namespaces

((namespace_definition "inline" name: (_) @name) @scope.module (#set! open))
(namespace_definition name: (_)? @name) @scope.module

; namespace old = units::imperial;
(namespace_alias_definition name: (_) @import.alias (_) @import.path .) @import
(using_declaration ["namespace" "enum"] @import.all [(identifier) (qualified_identifier)] @import.path) @import

; In a class, `using Lamp::dim;` only repeats what is inherited.
[(translation_unit (using_declaration (_) @import.path) @import)
  (declaration_list (using_declaration (_) @import.path) @import)
  (compound_statement (using_declaration (_) @import.path) @import)
  (preproc_if (using_declaration (_) @import.path) @import)
  (preproc_ifdef (using_declaration (_) @import.path) @import)
  (preproc_else (using_declaration (_) @import.path) @import)]

; Outside a function, these serve the files that include this one.
[(translation_unit [(using_declaration) (namespace_alias_definition)] @global)
 (declaration_list [(using_declaration) (namespace_alias_definition)] @global)
 (preproc_ifdef [(using_declaration) (namespace_alias_definition)] @global)]

; ---- Templates

((template_declaration) @wrapper @scope.block (#set! header))
[(type_parameter_declaration (type_identifier) @name)
 (variadic_type_parameter_declaration (type_identifier) @name)
 (optional_type_parameter_declaration name: (_) @name)] @typeparam
(template_parameter_list
  [(parameter_declaration declarator: (_) @name) (optional_parameter_declaration declarator: (_) @name)
   (variadic_parameter_declaration declarator: (_) @name)] @typeparam)
(concept_definition name: (_) @name) @def.type

; ---- Types

[(class_specifier name: (_) @name body: (_) @body)
 (struct_specifier name: (_) @name body: (_) @body)
 (union_specifier name: (_) @name body: (_) @body)
 (enum_specifier ["class" "struct"] name: (_) @name body: (_) @body)] @def.class
(base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @ref.inh)

; template <class T> struct Printer<vector<T>> { ... }. Constant arguments are not told apart.
([(class_specifier name: (template_type) @type) (struct_specifier name: (template_type) @type)] @of
  (#not-match? @type "[<,]\\s*(-?[0-9]|true|false)"))

; The members of a plain enum are visible beside it.
((enum_specifier name: (_) @name body: (_) @body) @def.class (#set! open))
(enum_specifier name: (_) body: (enumerator_list (enumerator name: (_) @name) @def.attr @variant))
(enumerator name: (_) @name) @def.constant

; The fields of a member with no name are its parent's.
((field_declaration !declarator
  type: [(struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type)
  (#set! open))
[(class_specifier !name body: (_)) (struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type

[(type_definition type: (_) @type declarator: (_) @name)
 (alias_declaration name: (_) @name type: (_) @type)] @def.type @private

; ---- Tests. No code can name one, so its name is kept apart like a macro's.

; TEST_F(CartTest, AddsUp) { ... } has the members of CartTest.
((function_definition !type
  declarator: (function_declarator
    declarator: (identifier) @_macro @ref.call
    parameters: (parameter_list . (parameter_declaration type: (_) @owner)
      . (parameter_declaration type: (_) @name @space.macro) .))
  body: (_) @body) @def.method @test
  (#match? @_macro "^(TYPED_|GTEST_)?TEST(_[FP])?$"))

; In TEST(Cart, AddsUp), `Cart` is only a heading.
((function_definition !type
  declarator: (function_declarator declarator: (_) @_macro
    parameters: (parameter_list . (parameter_declaration type: (_) @unknown @skip))))
  (#any-of? @_macro "TEST" "GTEST_TEST"))

((function_definition !type
  declarator: (function_declarator
    declarator: (identifier) @_macro @ref.call
    parameters: (parameter_list . (parameter_declaration type: (_) @name @space.macro)))
  body: (_) @body) @def.function @test
  (#match? @_macro "^BOOST_[A-Z]+_TEST_CASE"))

; ---- Functions

; A friend is no member, although it is written in the class.
((friend_declaration (function_definition declarator: (_) @name body: (_) @body) @def.function) (#set! hoist))
(friend_declaration (declaration declarator: (_)) @scope.function)

((function_definition type: (_) declarator: (_) @name body: (_)? @body) @def.function
  (#not-match? @name "^(bool|int|if|for|while|switch|catch)\\b"))
((function_definition type: (_) @type) @of (#not-match? @type "^(auto|decltype[(]auto[)])$"))
(trailing_return_type (_) @returns @ref.ret)

; With no return type, a name in capitals is a macro: Q_DISABLE_COPY(Cart); FOR_EACH(item) { ... }
([(function_definition !type declarator: (function_declarator declarator: (identifier) @ref.call))
  (declaration !type declarator: (function_declarator declarator: (identifier) @ref.call))] @scope.function
  (#match? @ref.call "^[A-Z][A-Z0-9]*_[A-Z0-9_]*$"))

; operator bool() const
([(function_definition declarator: (operator_cast type: (_) @returns) body: (_)? @body)
  (function_definition declarator: (qualified_identifier scope: (_) @owner name: (operator_cast type: (_) @returns))
    body: (_) @body)
  (declaration declarator: (operator_cast type: (_) @returns))] @def.method
  (#set! name "operator"))
(declaration declarator: (operator_cast)) @declaration

; Otherwise it is a constructor or a destructor.
((function_definition !type declarator: (function_declarator) @name body: (_)? @body) @def.function
  (#not-match? @name "^([A-Z][A-Z0-9]*_[A-Z0-9_]*|TEST|if|for|while|switch|catch)\\s*[(]"))
((declaration !type declarator: (function_declarator) @name) @def.variable
  (#not-match? @name "^[A-Z][A-Z0-9]*_[A-Z0-9_]*\\s*[(]"))
([(function_definition !type declarator: (function_declarator declarator: (_) @_name))
  (declaration !type declarator: (function_declarator declarator: (_) @_name))] @constructor
  (#not-match? @_name "~|\\boperator\\b|^[A-Z][A-Z0-9]*_[A-Z0-9_]*$|^TEST$"))

; using Lamp::Lamp; adds constructors that take whatever the base's do.
((field_declaration_list (using_declaration
  (qualified_identifier scope: (_) @_base name: (_) @_name @skip)) @def.method @constructor @wrapped)
  (#eq? @_base @_name)
  (#set! name "(inherited)"))

; ---- Fields and variables. With a function's declarator they are prototypes.

((field_declaration type: (_) @type declarator: (_) @name) @def.attr
  (#not-match? @name "^(bool|int|override|final|const|noexcept)\\b"))

; auto [name, lamp] = entry;
(init_declarator
  declarator: [(structured_binding_declarator) @pattern (reference_declarator (structured_binding_declarator) @pattern)]
  value: (_) @value) @local

((declaration (type_qualifier) @_qualifier type: (_) @type declarator: (init_declarator) @name @after) @def.constant
  (#any-of? @_qualifier "const" "constexpr"))

; DEFINE_PRINTER(int); looks like a variable in parentheses.
((declaration type: (_) @type declarator: (_) @name @after value: (_)? @value) @def.variable
  (#not-match? @name "^([(][^*&]*[)]|override|final|const|noexcept)$"))

((storage_class_specifier) @private (#eq? @private "static"))
(field_declaration_list (_ (storage_class_specifier) @static (#eq? @static "static")))
((declaration (storage_class_specifier) @_class) @declaration (#eq? @_class "extern"))

; Of a static field's two declarations, the one with the value is its definition.
((field_declaration (storage_class_specifier) @_class !default_value) @declaration (#eq? @_class "static"))
(declaration (type_qualifier) declarator: (qualified_identifier)) @declaration

; ---- Parameters and locals

(parameter_list (parameter_declaration declarator: (_)? @name) @param (#not-eq? @param "void"))
(parameter_list (parameter_declaration type: (_) @type) @of (#not-eq? @type "auto"))
(parameter_list (optional_parameter_declaration type: (_) @type declarator: (_)? @name
  default_value: (_) @value) @param)
(parameter_list (variadic_parameter_declaration type: (_) @type declarator: (_) @name) @param.rest)
(parameter_list "..." @param.rest)

; for (const auto& [name, lamp] : lamps)
((for_range_loop
  declarator: [(structured_binding_declarator) @pattern (reference_declarator (structured_binding_declarator) @pattern)]
  right: (_) @each) @local
  (#set! via "begin operator*"))
((for_range_loop type: (_) @type declarator: (_) @name right: (_) @each) @local (#set! via "begin operator*"))
(lambda_capture_initializer left: (_) @name right: (_) @value) @local

[(compound_statement) (for_statement) (for_range_loop) (if_statement) (while_statement) (switch_statement)] @scope.block
[(catch_clause) (requires_expression)] @function

; ---- Declarators

((function_declarator declarator: (_) @inner) @declarator (#set! function))
[(pointer_declarator declarator: (_) @inner) (array_declarator declarator: (_) @inner) (reference_declarator (_) @inner)
 (variadic_declarator (_)? @inner)] @declarator
(init_declarator declarator: (_) @inner value: (_) @value) @declarator
[(abstract_pointer_declarator) (abstract_array_declarator) (abstract_function_declarator)
 (abstract_reference_declarator)] @declarator
[(parenthesized_declarator) (attributed_declarator)] @same
(structured_binding_declarator) @tuple

; ---- Conditional compilation

([(preproc_ifdef "#ifdef" name: (_) @condition alternative: (_)? @otherwise)
  (preproc_elifdef "#elifdef" name: (_) @condition alternative: (_)? @otherwise)] @conditional
  (#set! name "defined"))
((preproc_ifdef "#ifndef" name: (_) @condition alternative: (_)? @otherwise) @conditional (#set! name "undefined"))
[(preproc_if condition: (_) @condition alternative: (_)? @otherwise)
 (preproc_elif condition: (_) @condition alternative: (_)? @otherwise)] @conditional
((preproc_defined (identifier) @inner) @operation (#set! name "defined"))
(unary_expression operator: "!" @key argument: (_) @inner) @operation
(binary_expression left: (_) @inner operator: ["&&" "||" "==" "!=" "<" "<=" ">" ">="] @key right: (_) @inner) @operation
