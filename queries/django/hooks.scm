; The members that Django calls or reads for whoever uses their class, and the functions that it is handed.

; class BoatList(ListView): def get_queryset(self)
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#any-of? @_name
    "setup" "dispatch" "get" "post" "put" "patch" "delete" "head" "options" "http_method_not_allowed"
    "get_context_data" "get_template_names" "render_to_response" "get_redirect_url" "get_queryset" "get_object"
    "get_slug_field" "get_context_object_name" "get_ordering" "get_paginate_by" "get_paginator" "paginate_queryset"
    "get_allow_empty" "get_initial" "get_prefix" "get_form" "get_form_class" "get_form_kwargs" "get_success_url"
    "get_success_message" "form_valid" "form_invalid" "test_func" "has_permission" "get_permission_required"
    "handle_no_permission" "get_login_url" "get_dated_items")
  (#comes-from? @_class
    "django.views" "django.contrib.auth.views" "django.contrib.auth.mixins" "django.contrib.messages.views"))

; A mixin has no base that would tell, but these names do.
((class_definition
  name: (_) @_class
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#match? @_class "Mixin|^Abstract|Base")
  (#any-of? @_name
    "dispatch" "get_context_data" "get_template_names" "render_to_response" "get_queryset" "get_object" "get_initial"
    "get_form" "get_form_class" "get_form_kwargs" "get_success_url" "form_valid" "form_invalid" "test_func"))

; class BoatForm(ModelForm): def clean_name(self)
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#match? @_name "^(clean(_.+)?|full_clean|is_valid|save|has_changed|to_python|validate|prepare_value|compress)$")
  (#comes-from? @_class "django.forms" "django.contrib.auth.forms"))

; It runs only while the form has the field `name`. So does a serializer's validate_name().
((class_definition superclasses: (_) @_bases body: (block (function_definition name: (_) @_name)))
  (#spell! @_hook @_name " " @_bases)
  (#match? @_hook "(?s)^(clean_.*Form|validate_.*Serializer)")
  (#split! @_name "^[a-z]+_(?<member>\\w+)")
  (#set! likely))

; Widgets, model fields, managers, storages, backends, template nodes and the like
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#any-of? @_name
    "render" "get_context" "format_value" "value_from_datadict" "decompress" "create_option" "label_from_instance"
    "from_db_value" "to_python" "get_prep_value" "get_db_prep_value" "pre_save" "db_type" "deconstruct" "formfield"
    "contribute_to_class" "value_to_string" "as_sql" "ready" "authenticate" "get_user" "has_perm" "send_messages"
    "get_queryset" "_open" "_save" "get_available_name" "handle" "add_arguments" "handle_label"
    "handle_app_config" "process_request" "process_response" "process_view" "process_exception"
    "process_template_response")
  (#comes-from? @_class "django"))

; Feeds and sitemaps are asked for whatever they define.
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#match? @_name "^(item.*|title|link|description|subtitle|author_.+|feed_.+|get_object|location|lastmod|priority)$")
  (#comes-from? @_class "django.contrib.syndication" "django.contrib.sitemaps"))

; class BoatAdmin(ModelAdmin): def has_add_permission(self, request)
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#match? @_name "^((get|has|save|delete|formfield|response|render)_.+|.+_view|lookups|queryset|view_on_site)$")
  (#comes-from? @_class "django.contrib.admin" "django.contrib.auth.admin"))

; form_class = BoatForm, name = CharField(validators=[no_digits]), class Meta
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(expression_statement (assignment left: (identifier) @_name) @entry)
                (class_definition name: (_) @_name) @entry]))
  (#match? @_name "^([a-z]|Meta$|Media$)")
  (#comes-from? @_class
    "django.views" "django.forms" "django.contrib.admin" "django.contrib.auth.views" "django.contrib.auth.forms"
    "django.contrib.auth.admin" "django.contrib.syndication" "django.contrib.sitemaps" "django.apps"
    "django.core.management" "django.db.migrations" "django_filters"))

((class_definition name: (_) @_class body: (block (expression_statement (assignment left: (identifier)) @entry)))
  (#any-of? @_class "Meta" "Media"))

; Classes that Django finds by itself
((class_definition name: (_) @_class superclasses: (_) @_bases) @entry
  (#match? @_bases "Config|Command|Migration")
  (#comes-from? @_class "django.apps" "django.core.management" "django.db.migrations"))

; @admin.register(Boat), @register() of a system check, @admin.action
((decorator [(call function: (_) @_decorator) (_) @_decorator]) @entry
  (#resolves-to? @_decorator "django.contrib.admin.register" "django.core.checks.register"))

; urlpatterns = [...], handler404 = not_found
((module (expression_statement (assignment left: (identifier) @_name) @entry))
  (#any-of? @_name "urlpatterns" "app_name" "handler400" "handler403" "handler404" "handler500"))

; ---- Commands

; boats/management/commands/launch.py: class Command(BaseCommand)
((module (class_definition name: (_) @_name) @provide)
  (#eq? @_name "Command")
  (#set! space "django-command")
  (#set! path "(?:^|/)management/commands/([^/]+)[.]py$")
  (#set! key "{1}"))

; call_command("launch") may name one of Django's own.
((call function: (_) @_call arguments: (argument_list . (_) @key)) @require
  (#resolves-to? @_call "django.core.management.call_command")
  (#set! space "django-command")
  (#set! kind "call")
  (#set! optional))

; ---- Middleware. Every request of a test client passes through those that the settings list.

; class Timing: def __init__(self, get_response), def timing(get_response)
((module
  [(class_definition name: (_) @key superclasses: (_)? @_header) @provide
   (function_definition name: (_) @key parameters: (_) @_header) @provide
   (decorated_definition (function_definition name: (_) @key parameters: (_) @_header) @provide)])
  (#match? @_header "get_response|Middleware")
  (#spell! @key)
  (#set! space "django-middleware")
  (#set! path "([^/]+?)(?:/__init__)?[.]py$")
  (#set! key "{1}.{}"))

((class_definition
  body: (block
    (function_definition parameters: (parameters . (_) . (_) @_next))
    (function_definition name: (_) @_name) @entry))
  (#match? @_next "^get_response")
  (#match? @_name "^(__a?call__|process_(view|exception|template_response))$"))

; MIDDLEWARE = ["boats.middleware.Timing"]
(([(assignment left: (identifier) @_setting right: (_ (string (string_content) @value) @provide))
   (augmented_assignment left: (identifier) @_setting right: (_ (string (string_content) @value) @provide))
   (call
     function: (attribute object: (identifier) @_setting)
     arguments: (_ (string (string_content) @value) @provide))])
  (#eq? @_setting "MIDDLEWARE")
  (#not-match? @value "^django[.]")
  (#split! @value "(?<value>[^.]+[.][^.]+)$")
  (#set! space "django-request")
  (#set! key "middleware")
  (#set! through "django-middleware"))

; ---- Settings

; config/settings.py: PAGE_SIZE = 20
((assignment left: (identifier) @key) @provide
  (#match? @key "^[A-Z][A-Z0-9_]+$")
  (#spell! @key)
  (#set! space "django-setting")
  (#set! path "(?:^|/)[a-z_]*settings(?:[a-z_]*|/[^/]+)[.]py$")
  (#set! likely))

; settings.PAGE_SIZE, @override_settings(PAGE_SIZE=5)
((attribute object: (_) @_settings attribute: (_) @key) @require
  (#resolves-to? @_settings "django.conf.settings")
  (#spell! @key)
  (#set! space "django-setting")
  (#set! all)
  (#set! optional))
((call function: (_) @_override arguments: (argument_list (keyword_argument name: (_) @key) @require))
  (#resolves-to? @_override "django.test.override_settings" "django.test.utils.override_settings")
  (#spell! @key)
  (#set! space "django-setting")
  (#set! all)
  (#set! optional))
