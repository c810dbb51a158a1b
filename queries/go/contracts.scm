; What `review` holds Go code to. A call that no pattern here takes must have one result.

(interface_type (method_elem) @abstract)

; (width, height int) is two results.
(_ result: (parameter_list (parameter_declaration name: (_) @inner)) @tuple)
(_ result: (parameter_list (parameter_declaration name: (_) @cast type: (_) @type)))

; width, height := size()
[(short_var_declaration left: (_ (_) @target) right: (expression_list . (call_expression) @unpack .))
 (assignment_statement left: (_ (_) @target) right: (expression_list . (call_expression) @unpack .))
 (var_spec name: (identifier) @target value: (expression_list . (call_expression) @unpack .))]
(return_statement (expression_list . (call_expression) @unpack .))

; defer file.Close()
[(expression_statement (call_expression) @unpack)
 (go_statement (call_expression) @unpack)
 (defer_statement (call_expression) @unpack)]
