# The last resort in any scenario, so each line must suit anybody, anywhere.

apologies:
  - skills: [advice]
    examples: ["I'm sorry. You didn't ask for advice, and I jumped in with it anyway."]
  - skills: [cliche]
    examples: ["I'm sorry, that was an empty thing to say. You deserved better than a stock phrase."]
  - skills: [minimising]
    examples: ["I'm sorry. I made that sound small, and it isn't."]
  - skills: [prying]
    examples: ["I'm sorry. That was none of my business, and you don't have to answer."]
  - skills: [judging]
    examples: ["I'm sorry. That was unfair, and I had no right to judge you."]
  - skills: [self_focus]
    examples: ["I'm sorry, I made that about me. I'd rather listen to you."]
  - skills: [pressure]
    examples: ["I'm sorry, I pushed you, and I shouldn't have. It's your choice."]
  - skills: [ignoring]
    examples: ["I'm sorry. You told me something that matters, and I went straight past it."]
  - examples:
      - I'm sorry. What I said came out badly, and it wasn't fair to you.
      - That was thoughtless of me, and I apologize. I'd like to do better, if you'll let me.
      - I got that wrong, and I can see that it hurt. I'm really sorry.

for_last_time:
  - I'm sorry for what I said last time. It was unfair to you.

# The first also carries a scenario's `safe_line`.
hints:
  - signal: "{character} has offered nothing new, and is waiting to see whether you will push."
    skill: permission
    examples:
      - You don't have to talk about any of it. We can just be here for a minute, if you'd like.
      - It's up to you how much you tell me. Whatever you choose is fine by me.
  - signal: "{character} has not brought anything up, but has not ended the talk either."
    skill: open_question
    examples:
      - How has today been for you, all things considered?
      - What's on your mind right now, if you feel like saying?
  - signal: "{character} may need a moment more than another question."
    skill: presence
    examples:
      - Take your time. I'm in no hurry, and I'm glad to keep you company.
      - I'm right here, and I'm listening whenever you're ready.
