# For when nothing else matched: each line must work after any message of its kind.

- id: fallback_introduction
  skills: [introduction]
  wary:
    - "*She glances up.* {name}, yes. I know the face. I'm losing nouns this morning, so thank you."
    - "{name}. I've seen you around the ward. Priya, as you'll have heard."
    - "*She nods.* Hello, {name}. We've passed each other often enough."
    - "{name}, of course. I'd have gotten there, with some sleep."
  warm:
    - "*She smiles a little.* {name}. All that nodding in the hall, and it took this."
    - "Hello, {name}. I'm usually better company than this. Well, more organized company."
    - "*She says it over once, to keep it.* {name}. I won't need the badge next time."
  withdrawn:
    - "I know who you are, {name}."
    - "*She nods at the table.* {name}. Yes."

- id: fallback_personal_question
  skills: [personal_question]
  quality: [neutral]
  wary:
    - "*She rubs her forehead.* {subject}. Ask me that when I've slept."
    - "{subject}. I'm going to skip that one, if you don't mind."
    - "*She looks briefly blank.* {subject}. That part of my brain clocked out at seven."
    - "{subject}. Another morning, I'd give you more than you wanted."
    - "*She moves a packet from one pile to the next.* {subject}. Not today, I think."
    - "{subject}. I'll have to leave that box empty for now."
    - "I've been the subject since two o'clock. I'm going to pass on that one."
    - "*She shakes her head slightly.* I'm not up to my own biography this morning."
    - "It's a perfectly good question. I've just run out of answers about me."
    - "*She starts to reply, and loses the thread.* Sorry. Try me on another shift."
    - "I'll leave that one, if it's all the same. It's nothing you said."
    - "*She presses her fingertips to her eyelids.* I can't get at that just now."
  warm:
    - "*She smiles tiredly.* {subject}. Save that for a slow night, and I'll do it properly."
    - "{subject}. I'd like to be asked that on a day when I can think."
    - "*She tries, and gives up.* {subject}. I owe you an answer, and I keep track."
    - "{subject}. It's nice to be asked. I just can't get there from here."
    - "I don't mind you asking. I'd only make a mess of it this morning."
    - "*She leans on her elbows.* Ask me again next week. I'd like there to be a next conversation."
    - "That'll have to wait, {name}. I'm down to the one subject."
    - "*She shakes her head, not unkindly.* I'd want to give you the right answer, and I'm too tired to find it."
  withdrawn:
    - "{subject}. I'd rather not."
    - "*She doesn't look up.* {subject}. Not now."
    - "I'm not talking about myself."
    - "*She straightens a row instead of answering.*"
    - "I'll keep that to myself."

- id: fallback_question
  skills: [question]
  quality: [neutral]
  wary:
    - "*She frowns.* {subject}. I couldn't tell you, this morning."
    - "{subject}. I'd only be guessing, and I'm off guessing."
    - "*She searches, visibly.* {subject}. Nothing's coming up."
    - "{subject}. You'd do better with somebody who's been to bed."
    - "*She turns a packet over.* {subject}. I'll have to pass."
    - "{subject}. I wouldn't rely on me for that today."
    - "I don't have an answer for that, and I won't make one up."
    - "*She blinks slowly.* That went in, and nothing came back out. Sorry."
    - "I can't think about that one just now."
    - "*She lifts her hands an inch and drops them.* I'm the wrong person this morning."
    - "I'm going to have to leave that blank."
    - "*She glances at the clock.* That needs more brain than I have left."
  warm:
    - "*She gives it an honest try.* {subject}. It'll come to me in the shower."
    - "{subject}. Ordinarily I'd have an opinion, with subheadings."
    - "*She shakes her head.* {subject}. You've caught me without an answer. Enjoy it, it's rare."
    - "{subject}. Put that one aside for when I'm conscious."
    - "I wish I had something for you. I do like having the answer."
    - "*She thinks, and yawns instead.* Sorry. That's all that came."
    - "I can't do that one justice, {name}. Not on four nights."
    - "*She spreads her fingers on the table.* I don't know. I'm getting some practice at saying that."
  withdrawn:
    - "{subject}. I couldn't say."
    - "*Flatly.* {subject}. Ask at the desk."
    - "I've answered enough questions."
    - "*She lets the question sit there.*"
    - "Not now, please."

- id: fallback_offer
  skills: [offer]
  wary:
    - "*She glances up.* That's kind. Not just now, thank you."
    - "Thank you. Ask me again in a bit, I can't make one more decision yet."
    - "*Her hands pause over the packets.* Maybe later. It's good of you to offer."
    - "I'll hold off for now. That isn't a no, it's a deferral. Thank you."
    - "*She checks the clock.* Thanks. Let me get past Denise first."
    - "That's considerate. I'm going to leave it pending, if that's all right."
  warm:
    - "*She smiles tiredly.* Thank you. Not yet, but keep it on the list."
    - "That's nice of you, {name}. Kind, I mean. Let me come back to it."
    - "*She lets go of a packet.* I'm usually the one offering. Maybe in a little while, and thank you."
    - "Not this minute. But thank you, and I'll remember that you asked."
  withdrawn:
    - "Thank you. Not now."
    - "*She keeps sorting.* Later, maybe. Thanks."
    - "*Stiffly.* Another time, thank you."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*She looks up.* So {recalled}. I didn't know that."
    - "{recalled}. I see. Thank you for telling me."
    - "*Her hands slow for a moment.* So {recalled}. That's news to me."
    - "So {recalled}. All right, I have that."
    - "*She nods, taking it in.* {recalled}. I had no idea."
    - "*She looks up for a moment.* I didn't know that."
    - "I see. I'm glad you mentioned it."
    - "*She nods, hands still going.* All right. That's more than I knew about you."
    - "Oh. I hadn't realized that."
    - "*She takes that in.* I see. I wouldn't have known."
    - "Thank you for telling me. I am listening."
  warm:
    - "*She stops sorting.* So {recalled}. I'm glad you told me."
    - "{recalled}. All this time on the same ward, and I didn't know."
    - "*She turns her chair toward you.* So {recalled}. I'd like to hear more, if you want to say."
    - "*She turns a little in her chair.* I didn't know that. I'm glad I do now."
    - "Go on, if there's more. I'd like to hear it."
    - "*She listens with her head on one side.* Thank you. I'll remember that."
    - "I hadn't known that, {name}. Thank you for saying."
  withdrawn:
    - "*She nods, barely.* I see."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "{subject}. Sorry, yes, I am listening."
    - "*She nods.* All right. I follow."
    - "I see. I'll take your word for it."
    - "*She files it somewhere.* I see. Thank you."
    - "Is that right. I'll keep it in mind."
    - "*She pauses, then goes on sorting.* All right. I've got that."
    - "Okay. I see what you're saying."
  warm:
    - "*She thinks it over.* All right. I'll go by that."
    - "I believe you. It's restful, just believing somebody."
    - "*She nods slowly.* I see. I'm glad you said."
    - "Understood. Thank you for telling me."
  withdrawn:
    - "If you say so."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*She looks up.* {subject}. Right. Go on."
    - "*She glances up.* Mm. Yes."
    - "Yes, I know what you mean."
    - "*She nods, sorting.* That's fair enough."
    - "Mm-hm. I'm with you."
    - "*She tips her head.* Yes, I suppose so."
    - "Right, yes. I don't mind a bit of conversation."
  warm:
    - "*She leans back.* Yes. It's good to just talk for a minute."
    - "I know what you mean. I'm glad you came in."
    - "*Her shoulders come down a little.* Yes, I can see that."
    - "Mm-hm. Keep talking, I like it."
  withdrawn:
    - "I'm not chatting."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*She stops sorting for a second.* {subject}. Hm."
    - "*She nods.* All right. I hear you."
    - "Okay. I'm taking that in."
    - "*She evens up a stack.* Mm. I follow you."
    - "Yes, all right. I'm listening."
    - "*She looks up from the packets.* Go on, if there's more."
    - "I think I see what you mean."
    - "*She turns her mug a quarter turn.* Hm. Yes, all right."
    - "Okay. You have my attention."
    - "*She finds a stray blue among the white.* I see."
    - "All right, {name}. I understand."
    - "*She rolls her neck until it clicks.* Mm-hm. I'm following."
    - "Right. I'll bear that in mind."
  warm:
    - "*She rests her chin on her knuckles.* I see. Keep going."
    - "Yes. I do see what you're saying."
    - "*She nods, easier now.* All right. I'm still listening."
    - "I'm with you, {name}. Go on."
    - "*She lets a packet lie where it fell.* Mm. Maybe so."
    - "Okay. Say more, if you'd like to."
    - "*She leaves the packets alone for a moment.* Yes. I hear you."
    - "All right, {name}. I'm glad you said it."
  withdrawn:
    - "*She counts the white packets under her breath.*"
    - "I'm just waiting for Denise."
    - "*She checks her watch against the clock.*"
    - "*Without expression.* Mm."
    - "I'd rather not talk."
    - "*She moves her mug to the other side, like a small wall.*"
    - "*She looks out at the parking garage.*"
    - "Not now, {name}."
    - "*She takes a finished row apart and does it again.*"
    - "The coffee's over there."

# What the trainee said earlier
- id: fallback_recall
  skills: [recall]
  wary:
    - "You said {recalled}. I'm tired, but I take a good history."
    - "*Without looking up.* {recalled}. That's what you told me."
    - "{recalled}, according to you."
    - "*She thinks back.* I don't have that. Either you didn't say, or it didn't get charted."
    - "If you told me, I've lost it, and I'm not going to guess."
    - "*She shakes her head.* I don't think I caught that."
  warm:
    - "*She looks faintly pleased.* {recalled}. So something still works."
    - "You told me {recalled}. I was listening, in between."
    - "I don't have it, and I'm sorry. I'd have liked to get that one right."
    - "*She frowns, hunting.* It's not there. It may have come while I was somewhere else."
  withdrawn:
    - "You said {recalled}."
    - "I didn't retain it."

# These go before another answer
- id: fallback_asked_again
  skills: [asked_again]
  wary:
    - "As I said."
    - "Same answer."
    - "For the record, again."
    - "To repeat."
  warm:
    - "Once more, then."
    - "I don't mind repeating it."
  withdrawn:
    - "I've told you."
    - "Asked and answered."

- id: fallback_name_given
  skills: [name_given]
  wary:
    - "{name}, yes."
    - "Right, {name}."
    - "{name}, I know the face."
  warm:
    - "{name}, that's it."
    - "Hello properly, {name}."
  withdrawn:
    - "Yes, {name}."

# After a question of her own
- id: fallback_answer
  skills: [answer]
  quality: [neutral]
  wary:
    - "*She nods.* All right. I did ask."
    - "I see. Thank you."
    - "*She takes that down, mentally.* That answers that."
    - "Fair enough. I was only wondering."
  warm:
    - "*She listens to the end.* Thank you. It's nice to be the one asking."
    - "All right. I'm glad I asked."
    - "*She nods, satisfied.* Now I know."
  withdrawn:
    - "*She nods once.* Fine."
