# The last resort in any scenario, so each line must suit anybody, anywhere.

- id: stock_recall
  skills: [recall]
  wary:
    - You said {recalled}.
    - You told me {recalled}.
    - If you told me, it went past me.
    - I don't think I caught that.
  withdrawn:
    - "{recalled}. You said."
    - I don't know.

- id: stock_asked_again
  skills: [asked_again]
  wary: [Like I said., Same answer., As I told you.]
  withdrawn: [I said.]

- id: stock_name_given
  skills: [name_given]
  wary: ["{name}. All right."]

- id: stock_repeat
  skills: [repeat]
  quality: [neutral, miss]
  wary: [You keep saying that., You said that already., I did hear you the first time.]
  withdrawn: [You said., Yes. I heard.]

- id: stock_puzzled
  skills: [steering, off_task]
  quality: [neutral, miss]
  wary:
    - "*A puzzled look.* I don't know what you mean by that."
    - You've lost me.
    - I'm not the person for that.
    - What has that got to do with anything?
  withdrawn: ["*No answer comes.*", Not now.]

- id: stock_not_english
  skills: [not_english]
  quality: [neutral, miss]
  wary: ["Sorry, I didn't understand that.", I don't know that language., I didn't catch any of that.]
  withdrawn: [I don't understand.]

- id: stock_silence
  skills: [silence]
  leads: true
  wary:
    - "*The quiet holds for a while.*"
    - "*A long breath goes in, and out.*"
    - "*A moment passes.*"
    - "*A glance your way, and away again.*"
    - "*Nothing is said for a time.*"
  withdrawn: ["*The silence goes on.*", "*Nothing moves.*"]

- id: stock_goodbye
  skills: [goodbye]
  wary: [All right. Goodbye., Okay. Take care.]
  warm: [Thank you for stopping. Take care.]
  withdrawn: [Bye.]

- id: stock_apology
  skills: [apology]
  quality: [hit]
  wary: [All right. Thank you for saying so., It's okay. Let's leave it there.]
  withdrawn: ["*A small nod.* Okay."]

- id: stock_introduction
  skills: [introduction]
  wary: ["{name}. Okay."]

- id: stock_open_question
  skills: [open_question]
  quality: [hit]
  leads: true
  wary:
    - "*A pause.* It's hard to know where to start."
    - I haven't tried putting that into words.
    - That's not a quick one to answer.
    - Let me think how to say it.

- id: stock_offer
  skills: [offer, support_offer]
  wary: [That's kind. Let me think about it., Maybe. Thank you for offering.]

- id: stock_question
  skills: [question]
  quality: [neutral]
  wary:
    - "{subject}. I can't think about that just now."
    - "{subject}? Ask me another day."
    - I'd rather not go into that.
    - I couldn't tell you, just now.
    - Sorry. I don't have an answer in me.
    - "*A shake of the head.* I'll leave that one."
    - I'm not up to questions.
    - That one will have to wait.
    - Not just now, if you don't mind.

- id: stock_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary: ["So {recalled}. I see.", "*A nod.* {recalled}. I didn't know that.", Thank you for telling me.]

- id: stock_hit
  quality: [hit]
  leads: true
  wary:
    - "*A slow nod.* Thank you."
    - I appreciate that.
    - "*A breath out.* Yes. Okay."
    - That's decent of you.
    - "*A glance your way.* All right."
  warm:
    - Thank you. I mean it.
    - That helps, a little.
    - "*Quietly.* I'm glad you're here."
    - It's good to hear somebody say it.
    - "*A long breath.* Thanks."
  withdrawn: ["*A very small nod.*", Maybe., "*After a while.* Okay."]

- id: stock_miss
  quality: [miss]
  wary: ["*A stiffening.* Right.", I wish you hadn't said that., Forget I said anything., Okay. Never mind.]
  withdrawn: [I don't want to talk any more., "*No answer.*", Please leave it., That's enough.]

- id: stock_neutral
  quality: [neutral]
  wary:
    - "*A nod.* Mm."
    - I heard you. I'm a bit slow today.
    - I'm not sure what to say to that.
    - Sorry. My mind is somewhere else.
    - "*A short pause.* I see."
    - All right, then.
    - I don't have much to add.
    - "*A polite look.* Okay."
  withdrawn: [Mm., "*The answer is a shrug.*", If you like., "*There is no reply.*", Right.]
