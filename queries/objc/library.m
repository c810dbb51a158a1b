// The part of Foundation that hands back what it is given, and the selectors too common to guess from.

@interface NSObject
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(id)zone;
+ (instancetype)new;
+ (instancetype)class;
- (instancetype)init;
- (instancetype)copy;
- (instancetype)retain;
- (instancetype)autorelease;
- (id)description;
- (int)hash;
- (int)isEqual:(id)other;
@end

@interface NSString : NSObject
- (int)length;
@end

@interface NSArray<T> : NSObject
@property T firstObject;
@property T lastObject;
- (T)objectAtIndex:(int)index;
- (int)count;
@end

@interface NSMutableArray<T> : NSArray<T>
- (void)addObject:(T)item;
- (void)removeObject:(T)item;
@end

@interface NSDictionary<K, V> : NSObject
- (V)objectForKey:(K)key;
@end
