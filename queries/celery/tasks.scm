; Tasks. Each is offered about its own function, and under the name that it is registered by.

; @shared_task, @app.task(bind=True)
((decorated_definition
  (decorator [(call function: [(identifier) (attribute)] @_task) (identifier) @_task (attribute) @_task])
  (function_definition name: (_) @about) @provide @entry)
  (#match? @_task "task$")
  (#comes-from? @_task "celery")
  (#set! space "celery-task")
  (#set! key "queue"))

; With bind=True, the first parameter is the task, which no caller passes.
((decorated_definition
  (decorator (call function: (_) @_task arguments: (_) @_arguments))
  (function_definition parameters: (parameters . [(identifier) (typed_parameter)] @param.self)))
  (#match? @_task "task$")
  (#match? @_arguments "\\bbind *= *True"))

; @app.task(name="press.shirts")
((decorator (call function: (_) @_task arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key))))
  @provide
  (#eq? @_label "name")
  (#match? @_task "task$")
  (#comes-from? @_task "celery")
  (#set! space "celery-name"))

; wash.delay(load) passes its arguments on.
((call
  function: (attribute object: [(identifier) (attribute)] @about attribute: (_) @name)
  arguments: (_) @args) @require
  (#any-of? @name "delay" "delay_on_commit" "si")
  (#spell! @name @about)
  (#replace! @name ".*[.]" "")
  (#set! space "celery-task")
  (#set! key "queue")
  (#set! kind "call")
  (#set! optional))

; wash.apply_async(args=[load])
((call
  function: (attribute object: [(identifier) (attribute)] @about attribute: (_) @name)
  arguments: [(argument_list . [(list) (tuple)] @args)
              (argument_list (keyword_argument name: (_) @_label value: [(list) (tuple)] @args))] @_arguments) @require
  (#any-of? @name "apply_async" "apply_async_on_commit" "apply")
  (#eq? @_label "args")
  (#not-match? @_arguments "kwargs|[{]|[*]{2}|dict[(]")
  (#spell! @name @about)
  (#replace! @name ".*[.]" "")
  (#set! space "celery-task")
  (#set! key "queue")
  (#set! kind "call")
  (#set! optional))

; A signature may get more arguments later: wash.s(load)
((call function: (attribute object: [(identifier) (attribute)] @about attribute: (_) @name)) @require
  (#any-of? @name "apply_async" "apply_async_on_commit" "apply" "s" "signature" "map" "starmap" "chunks")
  (#spell! @name @about)
  (#replace! @name ".*[.]" "")
  (#set! space "celery-task")
  (#set! key "queue")
  (#set! kind "call")
  (#set! optional))

; app.send_task("press.shirts") may be for a worker elsewhere.
((call function: [(identifier) @_send (attribute attribute: (_) @_send)] arguments: (argument_list . (_) @key)) @require
  (#any-of? @_send "send_task" "signature")
  (#set! space "celery-name")
  (#set! kind "call")
  (#set! optional))

; beat_schedule = {"nightly": {"task": "press.shirts"}}
((pair key: (string (string_content) @_label) value: (string) @key) @require
  (#eq? @_label "task")
  (#set! space "celery-name")
  (#set! optional))

; class Retrying(Task): def on_failure(self, ...)
((class_definition name: (_) @_class superclasses: (_) body: (block (function_definition name: (_) @_name) @entry))
  (#any-of? @_name "run" "before_start" "on_success" "on_failure" "on_retry" "after_return")
  (#comes-from? @_class "celery"))

; @task_failure.connect, @app.on_after_configure.connect
((decorator [(call function: (attribute object: (_) @_signal attribute: (_) @_connect))
             (attribute object: (_) @_signal attribute: (_) @_connect)]) @entry
  (#eq? @_connect "connect")
  (#comes-from? @_signal "celery"))
