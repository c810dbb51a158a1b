; What Nest calls, besides routes.

; onModuleInit() {}
((method_definition name: (_) @_hook) @entry
  (#any-of? @_hook "onModuleInit" "onModuleDestroy" "onApplicationBootstrap" "beforeApplicationShutdown"
    "onApplicationShutdown" "canActivate" "intercept" "afterInit" "handleConnection" "handleDisconnect"))

; class Logger implements NestMiddleware { use() {} }
((class_declaration (class_heritage) @_bases body: (class_body (method_definition name: (_) @_hook) @entry))
  (#any-of? @_hook "use" "configure" "transform" "catch" "validate" "process" "execute" "handle")
  (#match? @_bases "Nest(Middleware|Module)|PipeTransform|ExceptionFilter|PassportStrategy|WorkerHost|I\\w+Handler"))

; @Cron("45 * * * * *") sweep() {}
((decorator (call_expression function: (identifier) @_decorator)) @entry
  (#any-of? @_decorator "Cron" "Interval" "Timeout" "OnEvent" "MessagePattern" "EventPattern" "GrpcMethod" "Process"
    "OnWorkerEvent" "SubscribeMessage" "Mutation" "Subscription" "ResolveField"))
((decorator (call_expression function: (identifier) @_decorator)) @entry
  (#resolves-to? @_decorator "@nestjs/graphql.Query"))

; @OnEvent("jar.filled"), and events.emit("jar.filled")
((decorator (call_expression function: (_) @_decorator arguments: (arguments . (_) @key))) @provide
  (#resolves-to? @_decorator "@nestjs/event-emitter.OnEvent")
  (#set! space "nestjs-event"))
((call_expression
   function: (member_expression object: (_) @_emitter property: (_) @_method)
   arguments: (arguments . (_) @key)) @require
  (#any-of? @_method "emit" "emitAsync")
  (#comes-from? @_emitter "@nestjs/event-emitter" "eventemitter2")
  (#set! space "nestjs-event") (#set! kind "call") (#set! all) (#set! optional))
