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

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*She looks up for a moment.* I didn't know that."
    - "I see. I'm listening, I'm just not producing much."
    - "*She nods, hands still going.* All right. That's more than I knew about you."
    - "I'd normally have something to say back. It's not lack of interest."
    - "*She takes that in.* So that's your end of things."
    - "Thank you for telling me. I'm a poor audience today."
  warm:
    - "*She turns a little in her chair.* I didn't know that about you. We only ever say excuse me."
    - "It's a rest, hearing about somebody else."
    - "*She listens with her head on one side.* I'll remember that. I remember everything, it's a nuisance."
    - "All this time on the same ward, {name}, and that's news to me."
  withdrawn:
    - "*She nods, barely.* I see."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*She nods.* All right. Noted."
    - "I'll take your word for it. I'm not verifying anything else today."
    - "*She files it somewhere.* I see. Thank you."
    - "That may well be. I'm a few hours behind on everything."
    - "*She pauses, then goes on sorting.* All right. I've got that."
    - "I won't argue. That's how tired I am."
  warm:
    - "*She thinks it over.* All right. I'll go by that."
    - "I believe you. It's restful, just believing somebody."
    - "*She nods slowly.* I'll look at that again when I've slept."
    - "Understood. Tell me again sometime, in case it didn't save."
  withdrawn:
    - "If you say so."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*She makes a polite noise.* Mm. Yes."
    - "I'm not up to much chat. Don't take it personally."
    - "*She nods, sorting.* Well. It's Friday, anyway."
    - "Sorry. I used up my pleasantries at handover."
    - "*She offers a brief, workplace smile.* Right."
    - "I know there's a normal thing to say back. It's on the tip of my tongue."
  warm:
    - "*She leans back.* This is almost like a regular morning. I don't mind it."
    - "It's nice to hear something that doesn't need documenting."
    - "*One corner of her mouth moves.* Listen to us. Two people in a break room."
    - "I can't hold up my end, but I like the sound of it."
  withdrawn:
    - "I'm not chatting."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*She nods, a beat late.* All right."
    - "I'm not sure what to do with that. It may be me."
    - "*She evens up a stack.* Mm. I heard."
    - "Sorry. I'm getting about two words in three."
    - "*She looks at the door, and back.* Go on, if there's more."
    - "I don't have a reply to that. It's a new experience."
    - "*She turns her mug a quarter turn.* Well. Possibly."
    - "Bear with me. I've been up since two yesterday."
    - "*She finds a stray blue among the white.* I see."
    - "All right, {name}. I'll leave that as it stands."
    - "*She rolls her neck until it clicks.* I'm following, more or less."
    - "I'll think about that when there's a vacancy."
  warm:
    - "*She rests her chin on her knuckles.* I'm not sure I have that, but keep going."
    - "I don't have anything to add. People who know me would want that in writing."
    - "*She nods, easier now.* All right. I'm still listening."
    - "You may have to put things twice, {name}. I'm running on crackers."
    - "*She lets a packet lie where it fell.* Mm. Maybe so."
    - "I'm slow, but I don't want you to stop."
    - "*She stifles a yawn.* That's the hour, not the company."
    - "I'll take that as it was meant, {name}."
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
