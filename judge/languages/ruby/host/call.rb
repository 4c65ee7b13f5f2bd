# Takes the steps of one case, as docs/hosts.md says. stager.ts writes the arguments:
# call.rb FILE CLASSES CLASS CHANGES COPY METHOD..., each METHOD being "RECEIVER NAME REPLY".
require_relative "nodes"
require_relative "replies"
require_relative "wire_reader"

# Ruby 3.2 does this itself.
unless defined?(Set)
  autoload :Set, "set"
  module Enumerable
    def to_set(&block)
      Set.new(self, &block)
    end
  end
end

module JudgeHost
  # The attempt cannot be judged as it is written. The message names the cause and the fix.
  class Misfit < StandardError; end

  MAIN = TOPLEVEL_BINDING.receiver
  SHOWN_FRAMES = 12

  def self.run(path, classes, class_name, changes, copy, *methods)
    input = WireReader.new($stdin.binmode.read)
    groups = input.read
    record = File.open(ENV["JUDGE_RESULT"], "ab")
    record.sync = $stdout.sync = true
    Nodes.define(classes.split)
    record.write(".")
    Kernel.load(path)
    # Nothing that is made here is garbage.
    GC.disable
    input.nodes = Nodes.build(groups)
    replies = Replies.new(copy == "copy" ? input.nodes : [])
    steps = input.read
    GC.enable
    record.write(".")
    take(steps, class_name, changes.to_i, methods.map(&:split), replies)
    record.write(replies.bytes)
  end

  def self.take(steps, class_name, changes, methods, replies)
    methods = methods.map do |receiver, name, kind|
      [receiver == "main" ? MAIN : receiver == "new" ? nil : Object.const_get(receiver), name.to_sym, kind]
    end
    target = reply = nil
    at = -2
    while (at += 2) < steps.size
      arguments = steps[at + 1] || [reply]
      if steps[at] < 0
        target = Object.const_get(class_name).new(*arguments) unless class_name.empty?
        next
      end
      receiver, name, kind = methods[steps[at]]
      reply = (receiver || target).__send__(name, *arguments)
      reply = arguments[changes] if changes >= 0
      replies.add(kind == "none" ? nil : reply, kind)
    end
  end

  # Prints an exception as Ruby does, less the judge's own frames.
  def self.report(error)
    return STDERR.puts(error.message) if Misfit === error
    first, *callers = (error.backtrace || []).first(SHOWN_FRAMES).reject { _1.start_with?(__dir__) }
    STDERR.puts("#{first || "attempt"}: #{error.message[0, 500]} (#{error.class})")
    callers.each { STDERR.puts("\tfrom #{_1}") }
  end
end

# exit! skips at_exit, where a test framework would run.
begin
  JudgeHost.run(*ARGV.slice!(0..))
  Process.exit!(0)
rescue SystemExit
  raise
rescue Exception => error
  JudgeHost.report(error)
  Process.exit!(1)
end
