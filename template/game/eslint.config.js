// `npm run lint` fails only for what is almost surely a mistake. Add your team's own rules here.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  // Tiled's .tsx files are XML, not TypeScript.
  globalIgnores(['dist', 'public', 'tiled', '**/*.tsx']),
  // Pivot2D's own code has been checked already, by stricter rules.
  globalIgnores(['src/engine', 'src/kit', 'src/debug', 'tools']),
  js.configs.recommended,
  typescript.configs.base,
  typescript.configs.eslintRecommended,
  {
    rules: {
      // Such as `score === 0;` where `score = 0;` was meant.
      '@typescript-eslint/no-unused-expressions': [
        'error',
        { allowShortCircuit: true, allowTernary: true },
      ],
      '@typescript-eslint/no-unused-vars': ['warn', { args: 'none' }],
      'no-self-compare': 'error',

      // `npm run typecheck` knows better which names exist.
      'no-undef': 'off',
      'no-unused-vars': 'off',
      // These are matters of taste.
      'no-case-declarations': 'off',
      'no-empty': 'off',
      'no-extra-boolean-cast': 'off',
      'no-useless-assignment': 'off',
      'no-var': 'off',
      'prefer-const': 'off',
    },
  },
);
