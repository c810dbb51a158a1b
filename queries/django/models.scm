; What a model's class statement declares: its names, relations and managers.

; A model goes by its name, and by "app.Name".
((class_definition name: (_) @_class superclasses: (_)) @provide
  (#comes-from? @_class "django.db.models" "django.contrib.auth.models" "django.contrib.gis.db.models")
  (#spell! @key @_class)
  (#inflect! @key "lower")
  (#set! space "django-model"))
((class_definition name: (_) @_class superclasses: (_)) @provide
  (#comes-from? @_class "django.db.models" "django.contrib.auth.models" "django.contrib.gis.db.models")
  (#spell! @key @_class)
  (#inflect! @key "lower")
  (#set! space "django-model")
  (#set! path "([^/]+)/models(?:/.+)?[.]py$")
  (#set! key "{1}.{}"))

; AUTH_USER_MODEL = "stable.Owner"
((assignment left: (identifier) @_setting right: (string (string_content) @value)) @provide
  (#eq? @_setting "AUTH_USER_MODEL")
  (#inflect! @value "lower")
  (#set! space "django-user")
  (#set! key "AUTH_USER_MODEL")
  (#set! through "django-model"))

; A template knows a model's method as "horse.describe".
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @provide
                (decorated_definition (function_definition name: (_) @_name) @provide)]))
  (#not-match? @_name "^(_|test)")
  (#comes-from? @_class "django.db.models" "django.contrib.auth.models")
  (#spell! @_model @_class)
  (#inflect! @_model "lower")
  (#spell! @key @_model "." @_name)
  (#set! space "django-member"))

; ---- Relations

; keeper = models.ForeignKey(Owner)
((class_definition body: (block (expression_statement (assignment
  left: (identifier) @name
  right: (call
    function: (_) @_field
    arguments: [(argument_list . [(identifier) (attribute) (string)] @type)
                (argument_list (keyword_argument name: (_) @_label value: (_) @type))])) @def.variable)))
  (#match? @_field "(ForeignKey|OneToOneField)$")
  (#eq? @_label "to")
  (#not-match? @type "AUTH_USER_MODEL")
  (#set! assigns))

; ForeignKey("stable.Owner")
((class_definition body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: [(argument_list . (string (string_content) @key) @same)
              (argument_list (keyword_argument name: (_) @_label value: (string (string_content) @key) @same))])))))
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$")
  (#any-of? @_label "to" "through")
  (#not-eq? @key "self")
  (#spell! @inner @key " model")
  (#spell! @require @key " model")
  (#inflect! @key "lower")
  (#set! space "django-model")
  (#set! optional))

; ForeignKey(settings.AUTH_USER_MODEL)
((class_definition body: (block (expression_statement (assignment
  left: (identifier) @name
  right: (call function: (_) @_field arguments: (argument_list . (attribute attribute: (_) @_model)))) @def.variable)))
  (#eq? @_model "AUTH_USER_MODEL")
  (#match? @_field "(ForeignKey|OneToOneField)$")
  (#spell! @type @_model)
  (#set! assigns))
((call function: (_) @_field arguments: (argument_list . (attribute attribute: (_) @_model)))
  (#eq? @_model "AUTH_USER_MODEL")
  (#match? @_field "(ForeignKey|OneToOneField)$")
  (#spell! @require @_model)
  (#set! space "django-user")
  (#set! optional))

; ForeignKey("self")
((class_definition name: (_) @type body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: (argument_list . (string (string_content) @_model) @cast))))))
  (#eq? @_model "self")
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$"))

; riders = models.ManyToManyField(Rider) is a manager of riders.
((class_definition body: (block (expression_statement (assignment
  left: (identifier) @name
  right: (call function: (_) @_field)) @def.variable)))
  (#match? @_field "ManyToManyField$")
  (#spell! @type @_field " manager")
  (#set! assigns))
((call
  function: (_) @_field
  arguments: [(argument_list . (expression) @arg) (argument_list (keyword_argument name: (_) @_label value: (_) @arg))])
  (#match? @_field "ManyToManyField$")
  (#eq? @_label "to")
  (#spell! @generic @_field " queryset")
  (#set! type "QuerySet"))

; A relation's manager has the methods of the model's default manager, where that is known.
((assignment
  left: (identifier) @member
  right: (call function: (_) @_field arguments: (argument_list . (expression) @receiver)))
  (#match? @_field "ManyToManyField$")
  (#replace! @member ".+" "objects")
  (#set! spelled "(default manager)"))
((assignment left: (identifier) @inner right: (call function: (_) @_field arguments: (argument_list . (expression))))
  (#match? @_field "ManyToManyField$")
  (#replace! @inner ".+" "objects")
  (#spell! @either @_field " manager"))
((assignment right: (call function: (_) @_field))
  (#match? @_field "ManyToManyField$")
  (#spell! @inner @_field " queryset")
  (#spell! @either @_field " manager"))

; The other side of a relation is a manager of the class that declares it, or one object of that class.
((class_definition name: (_) @arg body: (block (expression_statement (assignment right: (call function: (_) @_field)))))
  (#match? @_field "(ForeignKey|ManyToManyField)$")
  (#spell! @generic @_field " reverse queryset")
  (#set! type "QuerySet"))
((class_definition
  name: (_) @receiver
  body: (block (expression_statement (assignment "=" @member right: (call function: (_) @_field)))))
  (#match? @_field "(ForeignKey|ManyToManyField)$")
  (#spell! @member "objects")
  (#set! spelled "(default manager)"))
((assignment "=" @inner right: (call function: (_) @_field))
  (#match? @_field "(ForeignKey|ManyToManyField)$")
  (#spell! @inner "objects")
  (#spell! @either @_field " reverse"))
((assignment right: (call function: (_) @_field))
  (#match? @_field "(ForeignKey|ManyToManyField)$")
  (#spell! @inner @_field " reverse queryset")
  (#spell! @either @_field " reverse"))
((class_definition
  name: (_) @type
  body: (block (expression_statement (assignment right: (call function: (_) @_field)))))
  (#match? @_field "OneToOneField$")
  (#spell! @cast @_field " reverse"))

; ForeignKey(Owner, related_name="mounts") defines Owner.mounts.
((class_definition body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: (argument_list
    . [(identifier) @owner (attribute) @owner (keyword_argument name: (_) @_to value: (identifier) @owner)]
    (keyword_argument name: (_) @_label value: (string (string_content) @name)) @def.attr)) @value))))
  (#eq? @_label "related_name")
  (#eq? @_to "to")
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$")
  (#match? @name "^[a-z_][a-z0-9_]*$")
  (#not-match? @owner "AUTH_USER_MODEL")
  (#spell! @type @_field " reverse"))
((class_definition body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: (argument_list
    . (string (string_content) @_model)
    (keyword_argument name: (_) @_label value: (string (string_content) @name)) @def.attr)) @value))))
  (#eq? @_label "related_name")
  (#not-eq? @_model "self")
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$")
  (#match? @name "^[a-z_][a-z0-9_]*$")
  (#split! @_model "(?<owner>(?<word>[^.]+))$")
  (#spell! @type @_field " reverse"))
((class_definition name: (_) @owner body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: (argument_list
    . (string (string_content) @_model)
    (keyword_argument name: (_) @_label value: (string (string_content) @name)) @def.attr)) @value))))
  (#eq? @_label "related_name")
  (#eq? @_model "self")
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$")
  (#match? @name "^[a-z_][a-z0-9_]*$")
  (#spell! @type @_field " reverse"))

; With no related_name it is Owner.horse_set, or for a OneToOneField Owner.horse.
((class_definition name: (_) @_class body: (block (expression_statement (assignment right: (call
  function: (_) @_field
  arguments: (argument_list . (identifier) @owner) @_arguments) @value))))
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$")
  (#not-match? @_arguments "related_name")
  (#spell! @type @_field " reverse")
  (#spell! @def.attr @_field " accessor")
  (#spell! @name @_field " " @_class "_set")
  (#replace! @name "^.*OneToOneField (.+)_set$|^.* " "$1")
  (#inflect! @name "lower"))

; The field `keeper` is also read as keeper_id, and one with choices as get_breed_display().
((class_definition name: (_) @about body: (block (expression_statement
  (assignment left: (identifier) @key right: (call function: (_) @_field)) @provide)))
  (#match? @_field "(ForeignKey|OneToOneField)$")
  (#spell! @key @key "_id")
  (#set! space "django-field"))
((class_definition name: (_) @about body: (block (expression_statement
  (assignment left: (identifier) @key right: (call arguments: (_ (keyword_argument name: (_) @_label)))) @provide)))
  (#eq? @_label "choices")
  (#spell! @key "get_" @key "_display")
  (#set! space "django-field"))

; ---- Managers. A project's own manager or queryset has a type parameter, which each model that uses it fills in.

; class HorseManager(models.Manager)
((class_definition name: (_) @name superclasses: (argument_list [(identifier) (attribute)] @_base)) @def.class
  (#match? @_base "(Manager|QuerySet)$")
  (#spell! @base @_base " of a model"))
((class_definition superclasses: (argument_list [(identifier) (attribute)] @_base))
  (#match? @_base "(Manager|QuerySet)$")
  (#spell! @generic @_base " of a model")
  (#spell! @arg @_base " model")
  (#set! type "QuerySet"))
((class_definition superclasses: (argument_list [(identifier) (attribute)] @_base))
  (#match? @_base "(Manager|QuerySet)$")
  (#spell! @ref.ref @_base " model"))
((class_definition name: (_) @_class superclasses: (argument_list [(identifier) (attribute)] @_base))
  (#match? @_base "(Manager|QuerySet)$")
  (#spell! @typeparam @_class " " @_base " model")
  (#spell! @name @_class " " @_base " model")
  (#replace! @name "^[^ ]+ " ""))

; objects = HorseManager(), HorseQuerySet.as_manager(), Manager.from_queryset(HorseQuerySet)()
((class_definition
  name: (_) @arg
  body: (block (expression_statement (assignment
    left: (identifier) @_name
    right: [(call function: [(identifier) (attribute)] @inner)
            (call function: (attribute object: (_) @inner))
            (call function: (call function: (_) @_maker arguments: (argument_list . (_) @inner)))]))))
  (#match? @inner "(Manager|QuerySet)$")
  (#match? @_maker "^(models[.])?Manager[.]from_queryset$")
  (#spell! @generic @_name " manager"))
((class_definition
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (identifier) @name right: (call function: (_) @_maker))
    @def.variable)))
  (#match? @_maker "Manager$|QuerySet[.]as_manager$|^(models[.])?Manager[.]from_queryset[(].*QuerySet[)]$")
  (#match? @name "^[a-z_]")
  (#spell! @type @name " manager")
  (#set! assigns))

; The first manager is the default one. Only if it is not `objects` does it need a name of its own.
((class_definition
  superclasses: (_)
  body: (block (expression_statement (assignment left: (identifier) @_name right: (call function: (_) @_maker))))
    @_body)
  (#match? @_maker "Manager$|QuerySet[.]as_manager$|^(models[.])?Manager[.]from_queryset[(].*QuerySet[)]$")
  (#not-eq? @_name "objects")
  (#split! @_body "(?s)\\A.*?\\b(?<_first>[a-z_]\\w*) = [\\w.]*(?:Manager|[.]as_manager|[.]from_queryset)[(]")
  (#eq? @_first @_name)
  (#spell! @type @_name " manager")
  (#spell! @def.attr @_name " default")
  (#spell! @entry @_name " default")
  (#set! name "(default manager)"))
