; await load<Cart>(id). With type arguments, the grammar puts the `await` inside the call, so the two swap roles.
((call_expression
   function: (await_expression (_) @ref.call) @call @inner
   type_arguments: (type_arguments (_) @type)
   arguments: (arguments) @args) @same
  (#set! via "(awaited)"))
