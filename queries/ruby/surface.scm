; What is used without its name.

; def city=(city): a form or a hash of attributes knows only `city`.
(method name: (setter)) @implicit

; module ClassMethods: they become class methods of whatever includes the module around it.
((module name: (_) @_name body: (body_statement (method) @implicit)) @implicit (#eq? @_name "ClassMethods"))

; module Patches; Parser.include(Links); end: its body does its work when the file is loaded.
(module body: (body_statement [(call receiver: [(constant) (scope_resolution)]) (call receiver: (_) block: (_))]))
  @implicit

; module Admin::CartsHelper: Rails mixes it into views, which name only its methods.
((module name: (scope_resolution name: (_) @_name)) @implicit (#match? @_name "Helper$"))
((module body: (_ (module name: (_) @_name) @implicit)) @implicit (#match? @_name "Helper$"))

; class Backfill; include Sidekiq::Job; end: a job can be queued by a scheduler or from a console.
((class body: (_ (call method: (_) @_method arguments: (_) @_mixin))) @implicit
  (#eq? @_method "include")
  (#match? @_mixin "^Sidekiq::(Job|Worker)$"))
