module JudgeHost
  # The node classes, and the input's nodes.
  module Nodes
    LINKS = {
      "linked" => %i[next], "tree" => %i[left right], "random" => %i[next random], "graph" => %i[neighbors]
    }.freeze
    CLASS_NAMES = { "linked" => :ListNode, "tree" => :TreeNode, "random" => :Node, "graph" => :Node }.freeze

    module Linked
      attr_accessor :val, :next

      def initialize(val = 0, following = nil)
        @val = val
        @next = following
      end
    end

    module Tree
      attr_accessor :val, :left, :right

      def initialize(val = 0, left = nil, right = nil)
        @val = val
        @left = left
        @right = right
      end
    end

    module Random
      attr_accessor :val, :next, :random

      def initialize(val = 0, following = nil, random = nil)
        @val = val
        @next = following
        @random = random
      end
    end

    module Graph
      attr_accessor :val, :neighbors

      def initialize(val = 0, neighbors = nil)
        @val = val
        @neighbors = neighbors || []
      end
    end

    BODIES = { "linked" => Linked, "tree" => Tree, "random" => Random, "graph" => Graph }.freeze

    def self.define(kinds)
      kinds.each { |kind| Object.const_set(CLASS_NAMES[kind], Class.new.include(BODIES[kind])) }
    end

    def self.build(groups)
      nodes = groups.flat_map { |kind, values| make(class_for(kind), values) }
      # The number -1 finds this.
      nodes << nil
      first = 0
      groups.each do |kind, values, *links|
        LINKS[kind].zip(links) { |field, targets| link(nodes, first, field, targets) }
        first += values.size
      end
      nodes
    end

    # An attempt may only have opened the class to add a method.
    def self.class_for(kind)
      type = Object.const_get(CLASS_NAMES[kind])
      type.include(BODIES[kind]) if type.instance_method(:initialize).owner == BasicObject
      missing = LINKS[kind].find { !type.method_defined?(:"#{_1}=") }
      Kernel.raise Misfit, "#{type} has no field #{missing} to set. Add attr_accessor :#{missing}." if missing
      type
    end

    def self.make(type, values)
      arity = type.instance_method(:initialize).arity
      return values.map { |value| type.new.tap { |node| node.val = value } } if arity == 0
      blanks = Array.new([(arity < 0 ? -arity - 1 : arity) - 1, 0].max)
      blanks.empty? ? values.map { type.new(_1) } : values.map { type.new(_1, *blanks) }
    end

    def self.link(nodes, first, field, targets)
      at = -1
      while (target = targets[at += 1])
        node = nodes[first + at]
        case field
        when :next then node.next = nodes[target]
        when :left then node.left = nodes[target]
        when :right then node.right = nodes[target]
        when :random then node.random = nodes[target]
        else node.neighbors = nodes.values_at(*target)
        end
      end
    end
  end
end
