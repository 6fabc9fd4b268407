// Answers the teacher's commands, whose code a handout does not have.
const [command, folder] = process.argv.slice(2);

if (command === 'course' && !folder) {
  console.log('You have the exercises already. Run npm start, and open TODO.md.');
} else {
  console.error(
    `This is already a copy of the exercises. A teacher runs "npm run ${command}" in the ` +
      'finished project. In a git clone, go there with: git switch main',
  );
  process.exitCode = 1;
}
