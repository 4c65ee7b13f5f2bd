# Loaded before every attempt, and before the host.

# The stack's size is read once, at the start, so a run that is to have a small one starts again.
if (stack_kb = ENV.delete("JUDGE_STACK_KB"))
  require "rbconfig"
  ENV["RUBY_THREAD_VM_STACK_SIZE"] = (stack_kb.to_i * 512).to_s
  exec(RbConfig.ruby, "--disable-gems", "-EUTF-8", "-r", __FILE__, $0, *ARGV)
end

# RubyGems takes several times as long to load as Ruby does, so it waits until a gem is wanted.
unless defined?(Gem)
  module Kernel
    alias_method :require_without_gems, :require

    private def require(name)
      require_without_gems(name)
    rescue LoadError
      raise if defined?(Gem)
      Kernel.alias_method :require, :require_without_gems
      require "rubygems"
      require name
    end
  end
end
