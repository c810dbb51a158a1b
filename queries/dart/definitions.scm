; What Dart code declares.
; A type is no node of its own but a run of siblings, `ui.Box<int>?`. The last of them before the `?` stands for it.

[(documentation_comment) (comment)] @doc
((annotation) @skip (#eq? @skip "required"))
(annotation) @decorator
((annotation) @override (#eq? @override "@override"))
(library_name) @skip

; ---- Imports

; import 'lorry.dart' as road; import 'lorry.dart' show Lorry; import 'lorry.dart';
(import_specification [(configurable_uri . (uri) @import.file) (uri) @import.file] . (identifier) @import.alias) @import
(import_specification (configurable_uri . (uri) @import.file) . (combinator "show" (identifier) @import.name)) @import
((import_specification (configurable_uri . (uri) @import.file)) @import @_import
  (#not-match? @_import "[\"')]\\s*(as|show)\\s")
  (#set! bind "all"))

((library_export (configurable_uri . (uri) @import.file) (combinator "show" (identifier) @import.name)) @import
  (#set! export_only))
((library_export (configurable_uri . (uri) @import.file)) @import @_export
  (#not-match? @_export "[\"')]\\s*show\\s")
  (#set! bind "all")
  (#set! export_only))

; if (dart.library.io) 'native.dart'
((configuration_uri (uri) @import.file) @import (#set! bind "nothing"))

; A library and its parts share their names, and the library's imports.
((part_directive (uri) @import.file) @import (#set! bind "all") (#set! reexport))
((part_of_directive (uri) @import.file) @import (#set! bind "all"))
((part_of_directive (uri (_) @import.file) @import) (#set! bind "include"))
(part_of_directive (dotted_identifier_list) @skip)
(program (import_or_export (library_import (import_specification) @global)) (part_directive))

; A name is private to its library if it starts with an underscore.
((program
  [(class_definition [(identifier) @export (mixin_application_class (identifier) @export)])
   (mixin_declaration (identifier) @export)
   (enum_declaration name: (_) @export)
   (extension_declaration name: (_) @export)
   (extension_type_declaration name: (_) @export)
   (type_alias (type_identifier) @export . (type_parameters)? . ["=" (formal_parameter_list)])
   (function_declaration signature: (_ name: (_) @export))
   (function_signature name: (_) @export)
   (getter_signature name: (_) @export)
   (initialized_identifier_list (_ . (identifier) @export))
   (static_final_declaration_list (_ . (identifier) @export))])
  (#not-match? @export "^_"))
(program [(part_directive) (part_of_directive)] (_) @export)

; ---- Types

[(class_definition name: (_) @name body: (_) @body)
 (class_definition (mixin_application_class . (identifier) @name))
 (mixin_declaration (identifier) @name (class_body) @body)
 (enum_declaration name: (_) @name body: (_) @body)
 (extension_declaration name: (_) @name body: (_) @body)
 (extension_type_declaration name: (_) @name body: (_) @body)] @def.class
(enum_constant name: (_) @name) @def.attr @variant
(representation_declaration type: [(type_identifier) (type_arguments)] @type . name: (_) @name) @def.attr @param

; class Barge extends Vessel<Coal> with Towed implements fleet.Member
([(superclass (type_identifier) @ref.inh)
  (mixins (type_identifier) @ref.inh)
  (interfaces (type_identifier) @ref.inh)
  (mixin_application (type_identifier) @ref.inh)
  (mixin_declaration (type_identifier) @ref.inh)]
  (#match? @ref.inh "^[_$]*[A-Z]"))
[(superclass (type_arguments) @base)
 (mixins (type_arguments) @base)
 (interfaces (type_arguments) @base)
 (mixin_application (type_arguments) @base)
 (mixin_declaration (type_arguments) @base)]

; extension Fares on Vessel { ... }: its methods see Vessel's members, and are members of Vessel too.
(extension_declaration !name class: [(type_identifier) (type_arguments)] @owner . (nullable_type)? . body: (_))
  @extension
(extension_declaration name: (_) class: [(type_identifier) (type_arguments)] @base . (nullable_type)? . body: (_))
((extension_declaration
  name: (_)
  class: [(type_identifier) (type_arguments)] @owner . (nullable_type)?
  . body: (_ (method_declaration signature: (_ (_ name: (_) @name)) body: (_) @body) @def.method))
  (#set! open))

; typedef Fare = int Function(int miles); typedef int Fare(int miles);
(type_alias (type_identifier) @name . (type_parameters)? . "=") @def.type
(type_alias "=" [(type_identifier) (type_arguments) (function_type) (record_type)] @type . (nullable_type)? .) @of
(type_alias (type_identifier) @name . (type_parameters)? . (formal_parameter_list)) @def.type

(type_parameter (type_identifier) @name (type_bound [(type_identifier) (type_arguments)] @type . (nullable_type)? .)?)
  @typeparam

; ---- Constructors

; Barge.empty(), factory Barge.parse(String text)
[(declaration
   [(constructor_signature . (identifier) @returns @skip . (identifier) @name)
    (constant_constructor_signature (identifier) @returns @skip . (identifier) @name)
    (factory_constructor_signature . (identifier) @returns @skip . (identifier) @name)
    (redirecting_factory_constructor_signature (identifier) @returns @skip . (identifier) @name)])
 (method_declaration
   signature: (_ [(constructor_signature . (identifier) @returns @skip . (identifier) @name)
                  (factory_constructor_signature . (identifier) @returns @skip . (identifier) @name)])
   body: (_) @body)] @def.method

; Barge(this.tonnes). The name still means the class.
[(constructor_signature . (identifier) @space.macro . (formal_parameter_list))
 (constant_constructor_signature (const_builtin) . (identifier) @space.macro . (formal_parameter_list))
 (factory_constructor_signature . (identifier) @space.macro . (formal_parameter_list))
 (redirecting_factory_constructor_signature . (const_builtin)? . (identifier) @space.macro . (formal_parameter_list))]
[(declaration
   [(constructor_signature . (identifier) @name . (formal_parameter_list))
    (constant_constructor_signature (const_builtin) . (identifier) @name . (formal_parameter_list))
    (factory_constructor_signature . (identifier) @name . (formal_parameter_list))
    (redirecting_factory_constructor_signature . (const_builtin)? . (identifier) @name . (formal_parameter_list))])
 (method_declaration
   signature: (_ [(constructor_signature . (identifier) @name . (formal_parameter_list))
                  (factory_constructor_signature . (identifier) @name . (formal_parameter_list))])
   body: (_) @body)] @def.method @constructor

; ---- Functions

(function_declaration signature: (_ name: (_) @name) body: (_) @body) @def.function
(program [(function_signature name: (_) @name) (getter_signature name: (_) @name)] @def.function)
(local_function_declaration (lambda_expression parameters: (_ name: (_) @name) body: (_) @body)) @def.function
(method_declaration
  signature: (_ [(function_signature name: (_) @name)
                 (getter_signature name: (_) @name)
                 (setter_signature name: (_) @name)
                 (operator_signature [(binary_operator) "[]" "[]=" "~"] @name)])
  body: (_) @body) @def.method
(declaration
  [(function_signature name: (_) @name)
   (getter_signature name: (_) @name)
   (setter_signature name: (_) @name)
   (operator_signature [(binary_operator) "[]" "[]=" "~"] @name)]) @def.method @declaration

[(function_signature [(type_identifier) (type_arguments) (function_type) (record_type) (void_type)] @returns
   . (nullable_type)? . name: (_))
 (getter_signature [(type_identifier) (type_arguments) (function_type) (record_type)] @returns
   . (nullable_type)? . name: (_))
 (operator_signature [(type_identifier) (type_arguments)] @returns . (nullable_type)? . "operator")]
[(function_signature [(type_identifier) (type_arguments) (function_type) (record_type)] @ref.ret)
 (getter_signature [(type_identifier) (type_arguments) (function_type) (record_type)] @ref.ret)
 (operator_signature [(type_identifier) (type_arguments) (function_type) (record_type)] @ref.ret)]
[(getter_signature) (setter_signature)] @property
"static" @static

; The tests of a file are calls in its `main`.
((function_declaration signature: (_ name: (_) @_name)) @entry @test (#eq? @_name "main"))

; ---- Parameters

; this.tonnes and super.tonnes use a field.
(formal_parameter [(constructor_param (identifier) @label) (super_formal_parameter (identifier) @label)]) @param
(formal_parameter (identifier) @name) @param
(formal_parameter
  [(type_identifier) (type_arguments) (function_type) (record_type)] @type . (nullable_type)? . (identifier) .) @of
(formal_parameter (formal_parameter_list (formal_parameter (identifier) @skip)))

; [int miles = 1], {required int miles, bool express = false}
(optional_formal_parameters "{" (formal_parameter) @param.labelled)
((optional_formal_parameters ["[" "{" ","] . (annotation)* @_before . (formal_parameter) @param.optional)
  (#not-eq? @_before "required")
  (#not-match? @param.optional "(^|\\s)required\\s+\\w"))

; void Function(Barge barge, {int miles})
(normal_parameter_type
  [(type_identifier) @type
   (type_arguments) @type
   (function_type) @type
   (typed_identifier [(type_identifier) (type_arguments) (function_type)] @type . (nullable_type)? . (identifier))]
  . (nullable_type)? .) @param
(optional_positional_parameter_types (normal_parameter_type) @param.optional)
(named_parameter_types (typed_identifier (identifier) @label) @param.optional @param.labelled)

; ---- Fields, variables and locals

(declaration
  [(initialized_identifier_list (initialized_identifier . (identifier) @name (_)? @value))
   (static_final_declaration_list (static_final_declaration . (identifier) @name (_) @value))
   (identifier_list (identifier) @name)]) @def.attr
(declaration [(type_identifier) (type_arguments) (function_type) (record_type)] @type . (nullable_type)?
  . [(initialized_identifier_list) (static_final_declaration_list) (identifier_list)]) @of

; At the top of a file, the keywords and the type stand loose before the names.
(program (const_builtin) . [(type_identifier) (type_arguments) (nullable_type) (function_type) (record_type)]*
  . (static_final_declaration_list (static_final_declaration . (identifier) @name (_) @value)) @def.constant)
(program
  [(initialized_identifier_list (initialized_identifier . (identifier) @name (_)? @value))
   (static_final_declaration_list (static_final_declaration . (identifier) @name (_) @value))] @def.variable)
(program [(type_identifier) (type_arguments) (function_type) (record_type)] @type . (nullable_type)?
  . [(initialized_identifier_list) (static_final_declaration_list)] @of)
(program [(const_builtin) (final_builtin) (inferred_type) (type_identifier) (type_arguments) (nullable_type)
  (function_type) (record_type)] @decorator)

(initialized_variable_definition name: (_) @name value: (_)? @value) @local
(initialized_variable_definition (initialized_identifier . (identifier) @name (_)? @value)) @local
(initialized_variable_definition
  [(type_identifier) (type_arguments) (function_type) (record_type)] @type . (nullable_type)? . name: (_)) @of
(assignment_expression left: (assignable_expression . (identifier) @name .) right: (_) @value) @assign

; for (final barge in fleet)
(for_loop_parts name: (_) @name value: (_) @each) @local
(for_loop_parts [(type_identifier) (type_arguments)] @type . (nullable_type)? . name: (_)) @of

; on StateError catch (error, trace)
(try_statement (type_identifier) @type . (catch_clause (catch_parameters . (identifier) @name @local)))
(catch_parameters (identifier) @name @local)

; final (width, height) = size(); case Barge(:final tonnes); case final Barge barge
(pattern_variable_declaration
  [(record_pattern) (list_pattern) (map_pattern) (object_pattern)] @pattern . (_) @value) @local
(for_loop_parts [(record_pattern) (list_pattern) (map_pattern) (object_pattern)] @pattern value: (_) @each) @local
(variable_pattern [(type_identifier) (type_arguments)] @type . (nullable_type)? . (identifier) @name) @local
(variable_pattern (identifier) @name) @local

[(block) (for_statement) (for_element) (if_statement) (if_element) (try_statement) (switch_statement_case)
 (switch_statement_default) (switch_expression_case)] @scope.block
(if_statement [consequence: (_) @branch alternative: (_) @branch])
