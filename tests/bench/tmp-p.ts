import { sceneOf, TOWN } from '../places/invented-town.ts';
import { readingOf } from '../places/notation.ts';
const town = await sceneOf(TOWN);
for (const t of `takeaway, I want to eat in the park
I want to eat in the park
takeaway because I want to eat in the park
I want to eat in the park so takeaway
takeaway and eat in the park
pizza to go, we'll sit on the beach
zum Mitnehmen, ich will im Park essen
ich will im Park essen
takeaway, park
coffee to go and then the playground
vegan, before the cinema
sushi before the theatre
after the gym, something vegan
pizza, then cinema
I'm coming from the gym
next to the museum
a park
let's meet in the park
in the park
I want to go to the park
dog friendly park
takeaway cafe
drinks at the beach
let's have lunch in the park
vor dem Kino was essen
nach dem Kino
eat at the zoo
I want to eat in a pub
vegan, park`.split('\n'))
  console.log(t, '=>', await readingOf(t, town));
