# A relation is taken for its model's class, so that the model's scopes can follow one another.
module ActiveRecord
  class Base
    def self.all(*) = self
    def self.where(*) = self
    def self.order(*) = self
    def self.limit(*) = self
    def self.offset(*) = self
    def self.joins(*) = self
    def self.left_joins(*) = self
    def self.includes(*) = self
    def self.preload(*) = self
    def self.eager_load(*) = self
    def self.distinct(*) = self
    def self.group(*) = self
    def self.having(*) = self
    def self.none(*) = self
    def self.unscoped(*) = self
    def self.reorder(*) = self
    def self.merge(*) = self
    def self.or(*) = self
    def self.not(*) = self
    def self.rewhere(*) = self
    def self.one_record(*) = new
    def self.find(*) = new
    def self.find_by(*) = new
    def self.find_by!(*) = new
    def self.find_or_create_by(*) = new
    def self.find_or_create_by!(*) = new
    def self.find_or_initialize_by(*) = new
    def self.create(*) = new
    def self.create!(*) = new
    def self.build(*) = new
    def self.first!(*) = new
    def self.take(*) = new
    def self.take!(*) = new
    def reload = self
  end
end
