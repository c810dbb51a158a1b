; What runs when a signal is sent, or a model is saved, deleted or validated. Each is about that signal or model.

; @receiver(opened), @receiver([opened, closed])
((decorator (call
  function: (_) @_receiver
  arguments: (argument_list . [(identifier) @about @provide (attribute) @about @provide
                               (list (_) @about @provide) (tuple (_) @about @provide)]))) @entry
  (#resolves-to? @_receiver "django.dispatch.receiver")
  (#set! space "django-signal")
  (#set! key "receivers"))

; opened.connect(count_visit)
((call function: (attribute object: (_) @about attribute: (_) @_connect) arguments: (argument_list . (_) @value))
  @provide
  (#eq? @_connect "connect")
  (#comes-from? @about "django.dispatch")
  (#set! space "django-signal")
  (#set! key "receivers"))

; @receiver(post_save, sender=Member)
((decorator (call
  function: (_) @_receiver
  arguments: (argument_list . (_) @_signal (keyword_argument name: (_) @_label value: (_) @about)))) @provide
  (#eq? @_label "sender")
  (#resolves-to? @_receiver "django.dispatch.receiver")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)\\b")
  (#set! space "django-signal"))

; post_save.connect(print_card, sender=Member)
((call
  function: (attribute object: (_) @_signal attribute: (_) @_connect)
  arguments: [(argument_list . (_) @value (keyword_argument name: (_) @_label value: (_) @about))
              (argument_list . (_) @value . [(identifier) (attribute)] @about)]) @provide
  (#eq? @_connect "connect")
  (#eq? @_label "sender")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)$")
  (#set! space "django-signal"))

; With no sender, it hears every model.
((decorator (call function: (_) @_receiver arguments: (argument_list . (_) @_signal) @_arguments)) @provide
  (#not-match? @_arguments "sender *=")
  (#resolves-to? @_receiver "django.dispatch.receiver")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)\\b")
  (#set! space "django-signal"))
((call function: (attribute object: (_) @_signal attribute: (_) @_connect) arguments: (argument_list . (_) @value .))
  @provide
  (#eq? @_connect "connect")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)$")
  (#set! space "django-signal"))

; The user model is often Django's own, so it goes by a key.
((decorator (call function: (_) @_receiver arguments: (argument_list . (_) @_signal) @_arguments)) @provide
  (#match? @_arguments "sender *= *(User|get_user_model[(][)]|[a-z_.]*AUTH_USER_MODEL)\\s*[,)]")
  (#resolves-to? @_receiver "django.dispatch.receiver")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)\\b")
  (#set! space "django-signal")
  (#set! key "{} user"))
((call
  function: (attribute object: (_) @_signal attribute: (_) @_connect)
  arguments: (argument_list . (_) @value) @_arguments) @provide
  (#eq? @_connect "connect")
  (#match? @_arguments "\\b(User|get_user_model[(][)]|AUTH_USER_MODEL)\\s*[,)]")
  (#split! @_signal "\\b(?:pre|post)_(?<key>save|delete)$")
  (#set! space "django-signal")
  (#set! key "{} user"))

; ---- A model's own hooks

; Model.objects.create() calls save(), and validation calls clean().
((class_definition
  name: (_) @about
  superclasses: (_)
  body: (block [(function_definition name: (_) @key) @provide
                (decorated_definition (function_definition name: (_) @key) @provide)]))
  (#any-of? @key "save" "clean" "clean_fields" "validate_unique")
  (#comes-from? @about "django.db.models" "django.contrib.auth.models")
  (#replace! @key "^(clean_fields|validate_unique)$" "clean")
  (#replace! @key "^save$" "create")
  (#set! space "django-signal"))

; FileField(upload_to=folder_for), CharField(default=new_key)
((class_definition name: (_) @about body: (block (expression_statement (assignment right: (call
  arguments: (argument_list (keyword_argument name: (_) @_label value: (identifier) @value) @provide))))))
  (#any-of? @_label "default" "upload_to")
  (#match? @value "^_?[a-z]")
  (#not-resolves-to? @value "dict" "list" "uuid.uuid4" "django.utils.timezone.now")
  (#comes-from? @about "django.db.models" "django.contrib.auth.models")
  (#set! space "django-signal")
  (#set! key "save"))

; Using a model's form or serializer may validate and save the model.
((class_definition
  name: (_) @_class
  superclasses: (_) @_bases
  body: (block (class_definition
    body: (block (expression_statement (assignment left: (_) @_model right: (_) @about))))))
  (#eq? @_model "model")
  (#spell! @require @_class " hooks")
  (#spell! @_keys @_model " " @_bases)
  (#replace! @_keys "(?s)^model .*Form.*" ":clean :create :save")
  (#replace! @_keys "(?s)^model .*Serializer.*" ":create :save")
  (#split! @_keys ":(?<key>[a-z]+)")
  (#spell! @name "on " @key)
  (#set! space "django-signal")
  (#set! all)
  (#set! optional)
  (#set! likely))
